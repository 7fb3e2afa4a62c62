#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "core/files.h"

namespace snakepit {

inline constexpr std::size_t kMaxSourceBytes = kMegabyte;
inline constexpr std::size_t kMaxExecutableBytes = 64 * kMegabyte;

enum class Language : std::uint8_t { c, cpp, python, executable };

// By the extension alone, so never `executable`.
std::optional<Language> language_of(const std::filesystem::path& path);

// A bot as it was handed in.
struct Source {
  std::string name;  // what messages call it
  Language language = Language::c;
  std::string bytes;

  // Tells the language by the extension. Throws InputError if the file is no bot, or too large.
  static Source read(const std::filesystem::path& path);
};

}  // namespace snakepit
