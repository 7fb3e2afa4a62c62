#pragma once

#include "core/files.h"
#include "toolchain/language.h"

namespace snakepit {

inline constexpr std::size_t kMaxBundleFiles = 500;
inline constexpr std::size_t kMaxBundleBytes = 16 * kMegabyte;  // unpacked

// The files of one bot.
struct Bundle {
  Language language = Language::c;
  Files files;    // by their paths; sources and headers are in UTF-8
  Words sources;  // those in its language
  std::string main;

  // Throws InputError unless the ZIP holds one bot, and it is clear where that starts.
  static Bundle unpack(std::string_view zip);
  // None where `unpack` would throw.
  static std::optional<Bundle> in(std::string_view zip);

  // Whether the file in which it starts names another. If not, each may be a bot by itself.
  bool hangs_together() const;
  // Its sources and headers one after another, the first one first, to be read by a person.
  std::string listing() const;
};

}  // namespace snakepit
