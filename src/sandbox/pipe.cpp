#include "sandbox/pipe.h"

#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>

#include <algorithm>
#include <array>

#include "core/files.h"

namespace snakepit {

Pipe::Pipe(mode_t mode) {
  std::array<int, 2> ends{};
  checked(pipe2(ends.data(), O_CLOEXEC), "make a pipe");
  read_end = Descriptor(ends[0]);
  write_end = Descriptor(ends[1]);
  checked(fchmod(read_end.get(), mode), "set a pipe's mode");
}

Capture::Capture(std::size_t max_bytes, mode_t mode) : pipe_(mode), max_bytes_(max_bytes) {
  make_nonblocking(pipe_.read_end);
}

void Capture::drain() {
  // One read empties a pipe of the usual size, or on some hosts 16 do. A writer cannot keep us
  // here.
  std::array<char, 64 * kKilobyte> block;
  for (int reads = 0; reads < 16 && pipe_.read_end; ++reads) {
    const ssize_t count = read(read_end(), block.data(), block.size());
    if (count == 0) pipe_.read_end.reset();
    if (count <= 0) return;
    const auto arrived = static_cast<std::size_t>(count);
    const std::size_t kept = std::min(arrived, max_bytes_ - text_.size());
    text_.append(block.data(), kept);
    overflowed_ = overflowed_ || kept < arrived;
    if (arrived < block.size()) return;
  }
}

void Capture::put_first(std::string_view text) {
  text_.insert(0, text);
  overflowed_ = overflowed_ || text_.size() > max_bytes_;
  text_.resize(std::min(text_.size(), max_bytes_));
}

std::string Capture::take() {
  overflowed_ = false;
  return std::exchange(text_, {});
}

void make_nonblocking(const Descriptor& descriptor) {
  checked(fcntl(descriptor.get(), F_SETFL, O_NONBLOCK), "set a pipe's flags");
}

Descriptor memory_file(unsigned flags) {
  return Descriptor(
      checked(memfd_create("snakepit", MFD_CLOEXEC | flags), "make a file in memory"));
}

}  // namespace snakepit
