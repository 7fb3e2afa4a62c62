#include "toolchain/language.h"

#include <algorithm>

#include "core/error.h"
#include "core/text.h"

namespace snakepit {

std::span<const Toolchain> toolchains() {
  using enum Toolchain::Build;
  static const std::vector<Toolchain> all{
      // As a plain gcc of 2019 would take it: unoptimised, and what later versions call errors are
      // not. -fwhole-program keeps a global such as `int time;` from clashing with the static libc.
      {Language::c,
       "c",
       compile,
       {".c"},
       "gcc",
       "SNAKEPIT_CC",
       "gcc libc6-dev",
       "bot.c",
       {"-std=gnu17", "-O0", "-fpermissive", "-fwhole-program", "-fno-common"}},
      {Language::cpp,
       "cpp",
       compile,
       {".cpp", ".cc", ".cxx"},
       "g++",
       "SNAKEPIT_CXX",
       "g++",
       "bot.cpp",
       {"-std=c++23", "-O2"}},
      {Language::python,
       "python",
       check_script,
       {".py"},
       "python3",
       "SNAKEPIT_PYTHON",
       "python3",
       "bot.py",
       {"-I", "-B", "-X", "utf8"}},
      {Language::executable, "executable", copy}};
  return all;
}

const Toolchain& toolchain_of(Language language) {
  return *std::ranges::find(toolchains(), language, &Toolchain::language);
}

// ".C" is C: on Windows the case of a name means nothing.
std::optional<Language> language_of(const std::filesystem::path& path) {
  const std::string extension = ascii_lower(path.extension().string());
  for (const Toolchain& each : toolchains()) {
    if (std::ranges::count(each.extensions, extension) > 0) return each.language;
  }
  return std::nullopt;
}

Language language_named(std::string_view name) {
  const auto found = std::ranges::find(toolchains(), name, &Toolchain::name);
  if (found == toolchains().end())
    throw InputError(tr("there is no language {}", "没有 {} 这种语言", quote(name)));
  return found->language;
}

}  // namespace snakepit
