#include "sandbox/runtime/rewind/descriptors.h"

#include <fcntl.h>

#include <algorithm>
#include <cerrno>

namespace snakepit::runtime {

void Descriptors::take_snapshot() {
  call(SYS_dup2, long{kGoDescriptor}, kGo);
  call(SYS_dup2, long{kDoneDescriptor}, kDone);
  call(SYS_close, long{kGoDescriptor});
  call(SYS_close, long{kDoneDescriptor});
  for (long stream = 0; stream < kStreams; ++stream) {
    call(SYS_dup2, stream, kFirstHidden + stream);
    stream_flags_[static_cast<std::size_t>(stream)] = call(SYS_fcntl, stream, long{F_GETFL});
  }
}

long Descriptors::make(const Call& request) {
  const bool opens =
      request.number == SYS_open || request.number == SYS_openat || request.number == SYS_creat;
  if (!opens) {
    const bool replaces = request.number == SYS_dup2 || request.number == SYS_dup3;
    const int source = static_cast<int>(request.arguments[0]);
    const int target = replaces ? static_cast<int>(request.arguments[1]) : source;
    if (std::max(source, target) >= kFirstHidden) return -EBADF;
    if (std::min(source, target) < kStreams) streams_changed_ = true;
  }
  const long result = request.make();
  const bool is_descriptor = request.number != SYS_fcntl || request.arguments[1] == F_DUPFD ||
                             request.arguments[1] == F_DUPFD_CLOEXEC;
  if (is_descriptor) highest_ = std::max(highest_, result);
  return result;
}

void Descriptors::rewind() {
  for (; highest_ >= kStreams; --highest_) call(SYS_close, highest_);
  if (!streams_changed_) return;
  for (long stream = 0; stream < kStreams; ++stream) {
    call(SYS_dup2, kFirstHidden + stream, stream);
    call(SYS_fcntl, stream, long{F_SETFL}, stream_flags_[static_cast<std::size_t>(stream)]);
  }
  streams_changed_ = false;
}

}  // namespace snakepit::runtime
