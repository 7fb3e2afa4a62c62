#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "core/files.h"
#include "toolchain/language.h"

namespace snakepit {

inline constexpr std::size_t kMaxSourceBytes = kMegabyte;
inline constexpr std::size_t kMaxExecutableBytes = 64 * kMegabyte;

// A bot as it was handed in.
struct Source {
  std::string name;  // what messages call it
  Language language = Language::c;
  std::string bytes;
  std::string protocol{};  // the form of input that it reads; empty until that is decided

  // As a compiler gets it.
  std::string text() const;

  // Tells the language by the extension. Throws InputError if the file is no bot, or too large.
  static Source read(const std::filesystem::path& path);
};

}  // namespace snakepit
