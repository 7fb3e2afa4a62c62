#include "toolchain/compiler.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.h"
#include "toolchain/executable_size.h"
#include "toolchain/gcc_call.h"

namespace snakepit {
namespace {

// The script comes as a descriptor, so the bot needs no path to it. Python reads text, so a coding
// line that names the file's old encoding does no harm.
constexpr const char* kCheckPython = R"(
import sys, traceback
try: compile(sys.stdin.read(), sys.argv[1], "exec")
except (SyntaxError, ValueError) as error: sys.exit("".join(traceback.format_exception_only(error)))
)";
constexpr const char* kRunPython = R"(
import sys
__file__ = sys.argv[0] = sys.argv.pop()
with open(3) as script: program = compile(script.read(), __file__, "exec")
del sys, script
exec(globals().pop("program"))
)";

std::vector<std::string> python_arguments(const char* script, const std::string& file_name) {
  const std::vector<std::string_view>& flags = toolchain_of(Language::python).flags;
  std::vector<std::string> arguments(flags.begin(), flags.end());
  arguments.insert(arguments.end(), {"-c", script, valid_utf8(file_name)});
  return arguments;
}

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

std::string without_folder(std::string_view output, const WorkFolder& folder) {
  return replace_all(output, folder.path().string() + "/", "");
}

// The compiler's words, less those about our own files.
std::string message_for_student(std::string_view output, const Source& source,
                                const WorkFolder& folder) {
  const std::string own_name = fmt::format("{}:", toolchain_of(source.language).file_name);
  const std::string relative = without_folder(output, folder);
  std::string message;
  for (std::string_view line : split_lines(relative)) {
    const bool from_linker = line.starts_with("/") && contains(line, "ld: ");
    if (from_linker) line.remove_prefix(line.find("ld: ") + 4);
    if (line.starts_with("collect2:") || (from_linker && contains(line, ": in function"))) continue;
    const std::size_t name = line.find(own_name);
    const bool names_source =
        name == 0 || (name != std::string_view::npos && line.substr(0, name).ends_with("from "));
    const std::string renamed = names_source
                                    ? fmt::format("{}{}:{}", line.substr(0, name), source.name,
                                                  line.substr(name + own_name.size()))
                                    : std::string(line);
    constexpr std::size_t kMaxLineBytes = 500;
    message += fmt::format("\n{}{}", cut_utf8(renamed, kMaxLineBytes),
                           renamed.size() > kMaxLineBytes ? "..." : "");
  }
  return printable(message);
}

[[noreturn]] void reject(const Tool::Result& result, const Source& source, std::string_view text,
                         const WorkFolder& folder) {
  Message limit;
  if (result.out_of_time) {
    limit = tr("{} s", "{} 秒", kToolSeconds.count());
  } else if (says(result.output, "out of memory") || says(result.output, "memory exhausted")) {
    limit = tr("{} MB of memory", "{} MB 内存", kToolMemoryBytes / kMegabyte);
  } else if (says(result.output, "File too large") || says(result.output, "file too big")) {
    limit = tr("{} MB of disk", "{} MB 磁盘", kToolFileBytes / kMegabyte);
  }
  if (!limit.english.empty()) {
    throw CompileError(tr("{}: compiling it takes more than the limit of {}",
                          "{}：编译超过了上限（{}）", source.name, limit),
                       {{std::nullopt, kTooBigHint}});
  }
  throw CompileError(tr("{} does not compile:{}", "{} 没有通过编译：{}", source.name,
                        message_for_student(result.output, source, folder)),
                     hints_for(source.language, text, without_folder(result.output, folder)));
}

std::string text_of(const Source& source) {
  std::string text = source.text();
  if (trim(text).empty())
    throw InputError(tr("{}: the file is empty; was it saved?", "{}：文件是空的；是不是没有保存？",
                        source.name));
  if (source.bytes.starts_with("PK\3\4") || source.bytes.starts_with("{\\rtf") ||
      (contains(text, {"\0", 1}) && contains(text, "\uFFFD"))) {
    throw InputError(tr(
        "{}: this is not plain text; hand in the source code itself, not a program, an archive or "
        "a Word document",
        "{}：这不是纯文本；请提交源代码本身，而不是可执行程序、压缩包或 Word 文档", source.name));
  }
  return text;
}

// A full disk, a signal or a broken compiler is not the student's mistake.
Descriptor compile_anew(const GccCall& gcc, const Source& source, const std::string& text) {
  constexpr int kMostKills = 3;  // by then the source is the cause
  for (int attempt = 1;; ++attempt) {
    const auto [folder, result] = gcc.build(text);
    if (result.succeeded) return folder.open_file("bot");
    if (was_killed(result) && attempt < kMostKills) continue;
    const bool lacks_room = says(result.output, "No space left");
    if (lacks_room && std::filesystem::space(folder.path()).available < kToolFileBytes)
      throw ScratchError(ENOSPC);
    const bool plainly_theirs =
        result.output.starts_with(toolchain_of(source.language).file_name) && !lacks_room;
    if (!plainly_theirs && !gcc.build("int main() {}").result.succeeded) {
      throw std::runtime_error(fmt::format("{} cannot build even an empty program here:\n{}",
                                           tool_for(source.language).path().string(),
                                           result.output));
    }
    reject(result, source, text, folder);
  }
}

}  // namespace

std::vector<Message> CompileError::hints() const {
  std::vector<Message> texts;
  texts.reserve(hints_.size());
  for (const auto& [line, message] : hints_)
    texts.push_back(line ? tr("Line {}: {}", "第 {} 行：{}", *line, message) : message);
  return texts;
}

Tool tool_for(Language language) {
  const Toolchain& toolchain = toolchain_of(language);
  return Tool::find(toolchain.program, toolchain.setting, toolchain.packages);
}

Compiler::Compiler(const Sandbox& sandbox)
    : Compiler(sandbox, Cache(Cache::usual_folder(sandbox.scratch_path()))) {}

Program Compiler::build(std::shared_ptr<const Source> source,
                        const Instruments& instruments) const {
  Program program = build_open(*source, instruments).program;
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
      const Toolchain::Build build = toolchain_of(source.language).build;
      if (build == Toolchain::Build::copy) return copy_executable(source);
      return build == Toolchain::Build::compile ? compile(source, instruments)
                                                : check_script(source);
    } catch (const ScratchError& error) {
      if (!is_disk_full(error) || !cache_.make_room(sandbox_.scratch_path())) throw;
    }
  }
}

Compiler::Built Compiler::compile(const Source& source, const Instruments& instruments) const {
  const std::string text = with_standard_formats(text_of(source));
  const GccCall gcc(sandbox_, cache_, source.language, instruments);
  const std::filesystem::path entry = gcc.entry_for(text);
  Descriptor file = Cache::open(entry);
  if (!file || !static_bytes_of(file)) {
    const Descriptor built = compile_anew(gcc, source, text);
    file = cache_.store(entry, std::cref(built));
  }
  return {{.kind = Program::Kind::compiled,
           .name = source.name,
           .file = entry,
           .static_bytes = static_bytes_of(file).value_or(0)},
          std::move(file)};
}

std::vector<Diagnostic> Compiler::warnings(const Source& source,
                                           std::vector<std::string> flags) const {
  const Instruments instruments{std::move(flags)};
  const GccCall gcc(sandbox_, cache_, source.language, instruments);
  return diagnostics_in(gcc.warnings(with_standard_formats(text_of(source))),
                        toolchain_of(source.language).file_name);
}

Compiler::Built Compiler::check_script(const Source& source) const {
  const std::string text = text_of(source);
  const Tool python = tool_for(Language::python);
  const std::filesystem::path entry = cache_.path_for({python.fingerprint(), text});
  Descriptor file = Cache::open(entry);
  if (!file) {
    const WorkFolder folder = sandbox_.make_folder();
    folder.write("bot.py", text);
    const Descriptor script = open_program(folder.path() / "bot.py");
    const Tool::Result result =
        python.run(sandbox_, folder, python_arguments(kCheckPython, source.name), script.get());
    if (!result.succeeded) reject(result, source, text, folder);
    file = cache_.store(entry, text);
  }
  return {{.kind = Program::Kind::script,
           .name = source.name,
           .file = entry,
           .interpreter = python,
           .interpreter_arguments =
               python_arguments(kRunPython, std::filesystem::path(source.name).filename())},
          std::move(file)};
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
    if (gap < line.size()) program.interpreter_arguments.emplace_back(trim(line.substr(gap)));
    program.interpreter_arguments.emplace_back("/proc/self/fd/3");
  } else if (const std::optional<std::size_t> static_bytes = static_bytes_of(file)) {
    program.static_bytes = *static_bytes;
  } else {
    throw InputError(tr("{}: this is not an executable for this kind of machine",
                        "{}：这不是适用于这种机器的可执行文件", source.name));
  }
  return {std::move(program), std::move(file)};
}

}  // namespace snakepit
