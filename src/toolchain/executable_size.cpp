#include "toolchain/executable_size.h"

#include <link.h>

#include <algorithm>
#include <cstring>

namespace snakepit {

extern const ElfW(Ehdr) own_header __asm__("__ehdr_start");

std::optional<std::size_t> static_bytes_of(const Descriptor& file) {
  const auto read_at = [&](auto& record, std::size_t offset) {
    return pread(file.get(), &record, sizeof record, static_cast<off_t>(offset)) == sizeof record;
  };
  ElfW(Ehdr) header{};
  if (!read_at(header, 0) || std::memcmp(header.e_ident, own_header.e_ident, EI_VERSION) != 0 ||
      header.e_machine != own_header.e_machine ||
      (header.e_type != ET_EXEC && header.e_type != ET_DYN) || header.e_phnum == 0) {
    return std::nullopt;
  }
  std::size_t total = 0;
  for (std::size_t index = 0; index < header.e_phnum; ++index) {
    ElfW(Phdr) segment{};
    if (!read_at(segment, header.e_phoff + index * sizeof segment)) return std::nullopt;
    constexpr std::size_t kBeyondAnyLimit = std::size_t{1} << 40U;
    if (segment.p_type == PT_LOAD || segment.p_type == PT_TLS) {
      total += std::min<std::size_t>(segment.p_memsz, kBeyondAnyLimit);
    }
  }
  return total;
}

}  // namespace snakepit
