#include "toolchain/language.h"

#include <algorithm>

#include "core/files.h"
#include "core/text.h"
#include "toolchain/commands/python_scripts.h"
#include "toolchain/commands/toolchain_file.h"

namespace snakepit {
namespace {

using enum Toolchain::Build;

std::vector<Toolchain> compiled_toolchains() {
  const std::string counter =
      "#include <stdio.h>\nint runs;\nint main() { printf(\"%d\", ++runs); }\n";
  return {
      // As a plain gcc of 2019 would take it: unoptimised, and what later versions call errors are
      // not. -fwhole-program keeps a global such as `int time;` from clashing with the static libc.
      {.language = Language::c,
       .name = "c",
       .title = "C",
       .build = compile,
       .extensions = {".c"},
       .program = "gcc",
       .setting = "SNAKEPIT_CC",
       .packages = "gcc libc6-dev",
       .file_name = "bot.c",
       .main_mark = "main(",
       .sample = counter,
       .flags = {"-std=gnu17", "-O0", "-fpermissive", "-fwhole-program", "-fno-common"}},
      {.language = Language::cpp,
       .name = "cpp",
       .title = "C++",
       .build = compile,
       .extensions = {".cpp", ".cc", ".cxx"},
       .program = "g++",
       .setting = "SNAKEPIT_CXX",
       .packages = "g++",
       .file_name = "bot.cpp",
       .main_mark = "main(",
       .sample = counter,
       .flags = {"-std=c++23", "-O2"}}};
}

// In the order of `Language`.
std::vector<Toolchain> built_in_toolchains() {
  const std::vector<Toolchain> compiled = compiled_toolchains();
  return {
      compiled[0],
      compiled[1],
      {.language = Language::python,
       .name = "python",
       .title = "Python",
       .build = commands,
       .extensions = {".py"},
       .program = "python3",
       .setting = "SNAKEPIT_PYTHON",
       .packages = "python3",
       .file_name = "bot.py",
       .main_mark = "\"__main__\"",
       .sample = "print(1)",
       .build_command = {"python3", "-I", "-B", "-X", "utf8", "-c", kCheckPython, "{files}"},
       .run_command = {"python3", "-I", "-B", "-X", "utf8", "-c", kRunPython, "{main}", "{runner}"},
       .start_ms = 100,
       .rewinds = true},
      // Only the quick compiler, since the other one's bursts of work would count against a move.
      {.language = Language::java,
       .name = "java",
       .title = "Java",
       .build = commands,
       .extensions = {".java"},
       .program = "java",
       .setting = "SNAKEPIT_JAVA",
       .packages = "default-jdk-headless",
       .file_name = "Main.java",
       .main_mark = "voidmain(",
       .sample = "class Main { public static void main(String[] a) { System.out.println(1); } }",
       .build_command = {"javac", "-J-Xmx512m", "-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1",
                         "-J-XX:-UsePerfData", "-J-Duser.language=en", "-encoding", "UTF-8",
                         "-proc:none", "-nowarn", "-Xmaxerrs", "10", "-d", ".", "{files}"},
       .run_command = {"java", "-Xmx{memory_mb}m", "-Xss8m", "-XX:+UseSerialGC",
                       "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-XX:ActiveProcessorCount=1",
                       "-XX:+DisplayVMOutputToStderr", "-Xlog:disable", "-Duser.language=en", "-cp",
                       "{folder}", "{class}"},
       .reads = {"/etc/java*", "conf"},
       .start_ms = 500,
       .runtime_mb = 128},
      {.language = Language::javascript,
       .name = "javascript",
       .title = "JavaScript",
       .build = commands,
       .extensions = {".js", ".mjs", ".cjs"},
       .program = "node",
       .setting = "SNAKEPIT_NODE",
       .packages = "nodejs",
       .file_name = "bot.js",
       .sample = "console.log(1)",
       .build_command = {"node", "--openssl-config=/dev/null", "--check", "{main}"},
       .run_command = {"node", "--openssl-config=/dev/null", "--max-old-space-size={memory_mb}",
                       "--v8-pool-size=1", "{main}"},
       .reads = {"share/nodejs"},
       .start_ms = 300,
       .runtime_mb = 96},
      {Language::executable, "executable", "", copy},
      {Language::zip, "zip", "ZIP", unpack, {".zip"}},
      {Language::url, "url", "URL", call, {".url"}},
      {Language::unknown, "unknown", "", none}};
}

}  // namespace

std::span<const Toolchain> toolchains() {
  static const std::vector<Toolchain> all = [] {
    std::vector<Toolchain> known = built_in_toolchains();
    const char* file = std::getenv("SNAKEPIT_TOOLCHAINS");
    if (file != nullptr && *file != '\0') add_toolchains(read_file(file, kMegabyte), file, known);
    return known;
  }();
  return all;
}

const Toolchain& toolchain_of(Language language) {
  return toolchains()[static_cast<std::size_t>(language)];
}

// ".C" is C: on Windows the case of a name means nothing.
std::optional<Language> language_of_bot(const std::filesystem::path& path) {
  const std::string extension = ascii_lower(path.extension().string());
  for (const Toolchain& each : toolchains()) {
    if (std::ranges::count(each.extensions, extension) > 0) return each.language;
  }
  return std::nullopt;
}

std::optional<Language> language_of(const std::filesystem::path& path) {
  const std::optional<Language> language = language_of_bot(path);
  return language == Language::zip ? std::nullopt : language;
}

Language language_named(std::string_view name) {
  const auto found = std::ranges::find(toolchains(), name, &Toolchain::name);
  return found == toolchains().end() ? Language::unknown : found->language;
}

}  // namespace snakepit
