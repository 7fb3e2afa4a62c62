#pragma once

#include <sys/types.h>

#include <cstddef>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "core/descriptor.h"

namespace snakepit {

inline constexpr std::size_t kKilobyte = 1024;
inline constexpr std::size_t kMegabyte = 1024 * kKilobyte;

// Reads a file that the user named. Throws InputError if it cannot be read or is too large.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);

// Bytes, or an open file to copy the rest of without holding it in memory.
using Content = std::variant<std::string_view, std::reference_wrapper<const Descriptor>>;

// A reader sees the old file or the new one, never a part, also when we are killed.
void replace_file(const std::filesystem::path& path, Content content,
                  std::optional<mode_t> exact_mode = std::nullopt);

// Reads up to 4 KB of a file that the kernel provides. Empty if it cannot be read.
std::string read_small_file(const std::filesystem::path& path);

void write_all(int descriptor, std::string_view bytes, std::string_view action);

}  // namespace snakepit
