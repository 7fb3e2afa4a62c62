#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "core/files.h"

// ZIP files, in memory. Nothing is unpacked onto the disk, so no entry can leave its folder.
namespace snakepit {

inline constexpr std::size_t kMaxZipBytes = 256 * kMegabyte;

bool is_zip(std::string_view bytes);

// What a ZIP and those inside it may swell to.
struct ZipAllowance {
  std::size_t bytes = 512 * kMegabyte;
  std::size_t entries = 50'000;
  std::size_t bytes_used = 0;
  std::size_t entries_used = 0;
};

struct ZipEntry {
  std::string path;  // UTF-8, with "/" between folders
  std::size_t size = 0;
  std::int64_t modified = 0;
  bool is_link = false;
  // During the visit. Throws InputError if this entry is damaged, locked or past `max_bytes`.
  std::function<std::string(std::size_t max_bytes)> read;
};

// Visits all but the folders. Throws InputError if the ZIP is damaged or past the allowance.
void read_zip(std::string_view bytes, ZipAllowance& allowance,
              const std::function<void(const ZipEntry&)>& visit);

std::string write_zip(const Files& files);

}  // namespace snakepit
