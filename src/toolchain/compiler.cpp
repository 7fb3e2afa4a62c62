#include "toolchain/compiler.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.h"
#include "toolchain/commands/command_build.h"
#include "toolchain/executable_size.h"
#include "toolchain/gcc_call.h"
#include "toolchain/rejection.h"

namespace snakepit {
namespace {

// A full disk, a signal or a broken compiler is not the student's mistake.
Descriptor compile_anew(const GccCall& gcc, const Source& source, const std::string& text,
                        const std::optional<Bundle>& bundle) {
  constexpr int kMostKills = 3;  // by then the source is the cause
  const Language language = bundle ? bundle->language : source.language;
  const std::string own_name = bundle ? "" : toolchain_of(language).file_name;
  for (int attempt = 1;; ++attempt) {
    const auto [folder, result] = bundle ? gcc.build(*bundle) : gcc.build(text);
    if (result.succeeded) return folder.open_file("bot");
    if (was_killed(result) && attempt < kMostKills) continue;
    throw_if_disk_is_full(result, folder);
    const bool plainly_theirs = result.output.starts_with(bundle ? kBundleFolder : own_name) &&
                                !says(result.output, "No space left");
    if (!plainly_theirs && !gcc.build("int main() {}").result.succeeded)
      throw_broken_tool(language, result);
    reject(result, source, folder, own_name, text);
  }
}

bool asks_to_persist(const Source& source) {
  const std::string text =
      source.language == Language::executable ? source.bytes : ascii_lower(source.text());
  return text.find("snakepit: persistent") != std::string::npos;
}

}  // namespace

std::vector<Message> CompileError::hints() const {
  std::vector<Message> texts;
  texts.reserve(hints_.size());
  for (const auto& [line, message] : hints_)
    texts.push_back(line ? tr("Line {}: {}", "第 {} 行：{}", *line, message) : message);
  return texts;
}

Compiler::Compiler(const Sandbox& sandbox)
    : Compiler(sandbox, Cache(Cache::usual_folder(sandbox.scratch_path()))) {}

Program Compiler::build(std::shared_ptr<const Source> source,
                        const Instruments& instruments) const {
  Program program = build_open(*source, instruments).program;
  program.is_persistent = asks_to_persist(*source);
  program.build_again = [compiler = *this, kept = std::move(source), instruments] {
    try {
      return compiler.build_open(*kept, instruments).file;
    } catch (const InputError&) {  // its words are for the bot's owner alone
      throw std::runtime_error(kept->name + " left the cache, and no longer compiles");
    }
  };
  return program;
}

Compiler::Built Compiler::build_open(const Source& source, const Instruments& instruments) const {
  while (true) {
    try {
      switch (toolchain_of(source.written_in()).build) {
        case Toolchain::Build::compile: return compile(source, instruments);
        case Toolchain::Build::commands:
        case Toolchain::Build::unpack:
          return build_by_commands(source);  // which says what is wrong
        case Toolchain::Build::copy: return copy_executable(source);
        case Toolchain::Build::call: return {web_program(source), {}};
        case Toolchain::Build::none: break;
      }
      throw std::runtime_error(fmt::format(
          "{} is in a language that the file SNAKEPIT_TOOLCHAINS does not describe", source.name));
    } catch (const ScratchError& error) {
      if (!is_disk_full(error) || !cache_.make_room(sandbox_.scratch_path())) throw;
    }
  }
}

Compiler::Built Compiler::compile(const Source& source, const Instruments& instruments) const {
  const std::optional<Bundle> bundle =
      source.language == Language::zip ? Bundle::in(source.bytes) : std::nullopt;
  const Language language = bundle ? bundle->language : source.language;
  const std::string text = bundle ? "" : with_standard_formats(text_to_build(source));
  const GccCall gcc(sandbox_, cache_, language, instruments);
  const std::filesystem::path entry = gcc.entry_for(bundle ? source.bytes : text);
  Descriptor file = Cache::open(entry);
  if (!file || !static_bytes_of(file)) {
    const Descriptor built = compile_anew(gcc, source, text, bundle);
    file = cache_.store(entry, std::cref(built));
  }
  Program program{.kind = Program::Kind::compiled,
                  .name = source.name,
                  .file = entry,
                  .language = language,
                  .own_files = bundle ? bundle->sources : Words{toolchain_of(language).file_name},
                  .is_one_file = !bundle,
                  .static_bytes = static_bytes_of(file).value_or(0)};
  return {std::move(program), std::move(file)};
}

std::vector<Diagnostic> Compiler::warnings(const Source& source,
                                           std::vector<std::string> flags) const {
  const Instruments instruments{std::move(flags)};
  const GccCall gcc(sandbox_, cache_, source.language, instruments);
  return diagnostics_in(gcc.warnings(with_standard_formats(text_to_build(source))),
                        toolchain_of(source.language).file_name);
}

Compiler::Built Compiler::build_by_commands(const Source& source) const {
  const CommandBuild commands(sandbox_, source);
  Program program = commands.program();
  program.file = commands.entry_in(cache_);
  Descriptor file = Cache::open(program.file);
  if (!file) file = cache_.store(program.file, commands.build());
  return {std::move(program), std::move(file)};
}

Program Compiler::web_program(const Source& source) const {
  const WebAddress address =
      at_place(source.name, [&] { return WebAddress::find_in(source.text()); });
  if (!may_call_ || !may_call_(address)) {
    throw InputError(
        tr("{}: {} is not among the hosts that the teacher has listed, so it is not called",
           "{}：{} 不在老师列出的主机中，所以不会访问它", source.name, address.host_and_port()));
  }
  return {.kind = Program::Kind::web, .name = source.name, .file = {}, .address = address};
}

Compiler::Built Compiler::copy_executable(const Source& source) const {
  const bool is_script = source.bytes.starts_with("#!");
  const std::string bytes = is_script ? decode_text(source.bytes) : source.bytes;
  const std::filesystem::path entry = cache_.path_for({bytes});
  Descriptor file = Cache::open(entry);
  if (!file) file = cache_.store(entry, bytes);
  Program program{.kind = Program::Kind::executable, .name = source.name, .file = entry};
  if (is_script) {
    // As the kernel reads the line: a program, and at most one argument.
    const std::string_view line = trim(split_lines(bytes).front().substr(2));
    const std::size_t gap = std::min(line.find_first_of(" \t"), line.size());
    program.kind = Program::Kind::script;
    program.interpreter = Tool::of_system(line.substr(0, gap));
    if (!program.interpreter) {
      throw InputError(tr("{}:1: {} is not a program in /usr/bin, /bin or /usr/local/bin",
                          "{}:1：{} 不是 /usr/bin、/bin 或 /usr/local/bin 里的程序", source.name,
                          quote(line.substr(0, gap))));
    }
    if (gap < line.size()) program.arguments.emplace_back(trim(line.substr(gap)));
    program.arguments.emplace_back("/proc/self/fd/3");
  } else if (const std::optional<std::size_t> static_bytes = static_bytes_of(file)) {
    program.static_bytes = *static_bytes;
  } else {
    throw InputError(tr("{}: this is not an executable for this kind of machine",
                        "{}：这不是适用于这种机器的可执行文件", source.name));
  }
  return {std::move(program), std::move(file)};
}

}  // namespace snakepit
