#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace snakepit {

// A place in `toolchains()`. Those that a teacher adds follow these.
enum class Language : std::uint8_t {
  c,
  cpp,
  python,
  java,
  javascript,
  executable,
  zip,      // several files, of one of the others
  url,      // the address of a web server
  unknown,  // one that was added when the bot was stored, and no longer is
};

using Words = std::vector<std::string>;

// All that snakepit knows of a language. docs/languages.md has the words in braces.
struct Toolchain {
  enum class Build : std::uint8_t { compile, commands, copy, unpack, call, none };

  Language language;
  std::string name;  // as it is stored, and sent to workers
  std::string title;
  Build build;
  Words extensions{};  // the usual one first
  std::string program{};
  std::string setting{};   // an environment variable that names another program
  std::string packages{};  // Debian's
  // That the tool sees, so that the cache serves equal sources of any name.
  std::string file_name{};
  std::string main_mark{};  // text, less spaces, that the file has in which a bot starts
  std::string sample{};     // a program that prints 1
  Words flags{};            // for `compile`

  // For `commands`.
  Words build_command{};
  Words run_command{};
  Words reads{};         // patterns of further paths that its programs need
  int start_ms = 10;     // of CPU time, on top of the limit of a move that starts it
  int runtime_mb = 4;    // on top of the limit on memory
  bool rewinds = false;  // its command can run a bot again and again

  bool is_source() const { return build == Build::compile || build == Build::commands; }
};

// With those of the file that SNAKEPIT_TOOLCHAINS names. Throws InputError if that is wrong.
std::span<const Toolchain> toolchains();
const Toolchain& toolchain_of(Language language);

// By the extension alone, so never `executable`. A ZIP may be a whole class, and so has none.
std::optional<Language> language_of(const std::filesystem::path& path);
// The same for a file that is known to be one bot.
std::optional<Language> language_of_bot(const std::filesystem::path& path);
Language language_named(std::string_view name);

}  // namespace snakepit
