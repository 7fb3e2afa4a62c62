#include "toolchain/commands/command_build.h"

#include <fmt/format.h>

#include "core/text.h"
#include "core/zip.h"
#include "toolchain/commands/java_names.h"
#include "toolchain/gcc_call.h"
#include "toolchain/rejection.h"

namespace snakepit {
namespace {

constexpr WorkFolder::Usage kMostBuilt{2000, kMaxExecutableBytes};

// Before release 22, Node.js goes by the ending alone.
bool is_javascript_module(std::string_view text) {
  return std::ranges::any_of(split_lines(text), [](std::string_view line) {
    return line.starts_with("import ") || line.starts_with("import{") ||
           line.starts_with("export ");
  });
}

// It is in UTF-8 by now, whatever its first lines declare.
std::string without_coding_line(std::string text) {
  const std::size_t end = text.find('\n', text.find('\n') + 1);
  for (std::size_t at = text.find("coding"); at < end; at = text.find("coding", at + 1)) {
    const std::size_t line = text.rfind('\n', at) + 1;
    if (trim(std::string_view(text).substr(line)).starts_with('#')) text[at] = 'C';
  }
  return text;
}

Bundle bundle_of_one(Language language, const std::string& text) {
  std::string name = toolchain_of(language).file_name;
  if (language == Language::java) name = java_names_in(text).file;
  if (language == Language::javascript && is_javascript_module(text)) name = "bot.mjs";
  return {language, {{name, text}}, {name}, name};
}

// Node.js gives the place on a line of its own, and the cause further down.
std::string with_cause_at_place(std::string output, const std::string& main) {
  const std::vector<std::string_view> lines = split_lines(output);
  const auto cause = std::ranges::find_if(
      lines, [](std::string_view line) { return line.starts_with("SyntaxError"); });
  if (cause == lines.end() || lines[0].find(main + ":") == std::string_view::npos) return output;
  return fmt::format("{}: {}\n{}", lines[0], *cause, fmt::join(lines.begin() + 1, cause, "\n"));
}

}  // namespace

CommandBuild::CommandBuild(const Sandbox& sandbox, const Source& source)
    : sandbox_(sandbox),
      source_(source),
      bundle_(source.language == Language::zip
                  ? at_place(source.name, [&] { return Bundle::unpack(source.bytes); })
                  : bundle_of_one(source.language, text_to_build(source))),
      toolchain_(toolchain_of(bundle_.language)) {
  if (bundle_.language != Language::python) return;
  for (const std::string& name : bundle_.sources)
    bundle_.files[name] = without_coding_line(std::move(bundle_.files[name]));
}

std::filesystem::path CommandBuild::entry_in(const Cache& cache) const {
  return cache.path_for({tool_for(toolchain_.language).fingerprint(), toolchain_.name,
                         fmt::format("{}", fmt::join(toolchain_.build_command, "\n")), bundle_.main,
                         source_.bytes});
}

CommandBuild::Run CommandBuild::run(const Bundle& bundle) const {
  Run run{sandbox_.make_folder(), {.succeeded = true, .output = ""}};
  for (const auto& [name, bytes] : bundle.files) run.folder.write(name, bytes);
  if (toolchain_.build_command.empty()) return run;
  // With "./", no name is taken for a flag.
  Words arguments;
  for (const std::string& word : std::span(toolchain_.build_command).subspan(1)) {
    if (word != "{files}") {
      arguments.push_back(replace_all(word, "{main}", "./" + bundle.main));
      continue;
    }
    for (const std::string& name : bundle.sources) arguments.push_back("./" + name);
  }
  run.result = Tool::find(toolchain_, toolchain_.build_command[0])
                   .run(sandbox_, run.folder, std::move(arguments));
  return run;
}

std::string CommandBuild::build() const {
  constexpr int kMostKills = 3;  // by then the source is the cause
  for (int attempt = 1;; ++attempt) {
    Run built = run(bundle_);
    if (built.result.succeeded) {
      if (const std::optional<Files> files = built.folder.read_tree(kMostBuilt))
        return write_zip(*files);
      throw InputError(tr("{}: building it makes more than {} files or {} MB",
                          "{}：编译产生的文件超过了 {} 个或 {} MB", source_.name, kMostBuilt.files,
                          kMostBuilt.bytes / kMegabyte));
    }
    if (was_killed(built.result) && attempt < kMostKills) continue;
    throw_if_disk_is_full(built.result, built.folder);
    if (const Run sample = run(bundle_of_one(toolchain_.language, toolchain_.sample));
        !sample.result.succeeded)
      throw_broken_tool(toolchain_.language, sample.result);
    built.result.output = with_cause_at_place(std::move(built.result.output), bundle_.main);
    reject(built.result, source_, built.folder,
           source_.language == Language::zip ? "" : bundle_.main);
  }
}

Program CommandBuild::program() const {
  Program program{.kind = Program::Kind::folder,
                  .name = source_.name,
                  .file = {},
                  .language = toolchain_.language,
                  .own_files = {bundle_.main}};
  const std::string main_class = bundle_.language == Language::java
                                     ? java_names_in(bundle_.files.at(bundle_.main)).main_class
                                     : "";
  for (const std::string& word : toolchain_.run_command) {
    program.arguments.push_back(replace_all(replace_all(word, "{class}", main_class), "{main}",
                                            "{folder}/" + bundle_.main));
  }
  if (!program.arguments[0].starts_with("{folder}/")) {
    program.interpreter = tool_for(toolchain_.language);
    program.arguments.erase(program.arguments.begin());
  }
  program.is_one_file = source_.language != Language::zip;
  return program;
}

}  // namespace snakepit
