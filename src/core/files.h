#pragma once

#include <sys/types.h>

#include <cstddef>
#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "core/descriptor.h"
#include "core/sizes.h"

namespace snakepit {

// The bytes of each file in a folder, by name.
using Files = std::map<std::string, std::string>;

// Reads a file that the user named. Throws InputError if it cannot be read or is too large.
std::string read_file(const std::filesystem::path& path, std::size_t max_bytes);

// Bytes, or an open file to copy without holding it in memory.
using Content = std::variant<std::string_view, std::reference_wrapper<const Descriptor>>;

struct FileKind {
  std::string_view extension;
  std::string_view first_bytes;
  std::string_view name;  // "a replay"
};

// Throws InputError unless a file can be written there without overwriting one of another kind.
void check_target(const std::filesystem::path& path, const FileKind& kind);

// What a kill in the midst of `replace_file` can leave beside its file.
inline constexpr std::string_view kDraftPrefix = ".snakepit-draft-";

// A reader sees the old file or the new one, never a part, also when we are killed.
void replace_file(const std::filesystem::path& path, Content content,
                  std::optional<mode_t> exact_mode = std::nullopt);

// Reads up to 4 KB of a file that the kernel provides. Empty if it cannot be read.
std::string read_small_file(const std::filesystem::path& path);

void write_all(int descriptor, std::string_view bytes, std::string_view action);

// Whether a disk, or our quota of it, had no room.
bool is_disk_full(const std::exception& error);

}  // namespace snakepit
