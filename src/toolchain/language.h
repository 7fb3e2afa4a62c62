#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace snakepit {

enum class Language : std::uint8_t { c, cpp, python, executable };

// All that snakepit knows of a language.
struct Toolchain {
  enum class Build : std::uint8_t { compile, check_script, copy };

  Language language;
  std::string_view name;  // as it is stored, and sent to workers
  Build build;
  std::vector<std::string_view> extensions{};  // the usual one first
  const char* program = "";
  const char* setting = "";   // an environment variable that names another program
  const char* packages = "";  // Debian's
  std::string_view
      file_name{};  // that the tool sees, so that the cache serves equal sources of any name
  std::vector<std::string_view> flags{};
};

std::span<const Toolchain> toolchains();
const Toolchain& toolchain_of(Language language);

// By the extension alone, so never `executable`.
std::optional<Language> language_of(const std::filesystem::path& path);
// Throws unless a toolchain has that name.
Language language_named(std::string_view name);

}  // namespace snakepit
