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

  // Of a ZIP that holds a bot, the language of that.
  Language written_in() const;
  // For a person to read. A ZIP gives all its sources, and a program nothing.
  std::string listing() const;
  // As a compiler gets it.
  std::string text() const;

  // `path` may be a web address. Tells the language by the extension. Throws InputError if the file
  // is no bot, or too large.
  static Source read(const std::filesystem::path& path);
};

// One file as a compiler gets it.
std::string source_text_of(std::string_view bytes);

}  // namespace snakepit
