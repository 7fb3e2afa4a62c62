#include "debugger/traced_build.h"

#include <utility>

#include "core/embed.h"
#include "core/text.h"
#include "debugger/runtime/notes.h"
#include "debugger/step_hooks.h"
#include "toolchain/tokens.h"

namespace snakepit::debugger {

SNAKEPIT_EMBED(trace_archive, TRACE_ARCHIVE)

namespace {

#if defined(__x86_64__)
constexpr bool kCanTrace = true;
#else
constexpr bool kCanTrace = false;
#endif

void check_traceable(Language language, std::string_view text) {
  if (!kCanTrace) {
    throw InputError(tr("stepping through a move needs a server with an x86-64 processor",
                        "单步执行需要服务器使用 x86-64 处理器"));
  }
  if (toolchain_of(language).build != Toolchain::Build::compile)
    throw InputError(tr("only a bot of one C or C++ file can be stepped through",
                        "只有单个 C 或 C++ 文件的程序可以单步执行"));
  if (split_lines(text).size() > tracing::kMaxLines) {
    throw InputError(tr("a file of more than {} lines cannot be stepped through",
                        "超过 {} 行的文件不能单步执行", tracing::kMaxLines));
  }
}

// The cache knows a build by its flags. Raise the number when the hooks are placed otherwise.
std::string hooks_flag() {
  return fmt::format("-DSNAKEPIT_HOOKS=1,{}", std::hash<std::string>()(with_step_hooks("", "")));
}

// An optimised function has lost its lines and variables.
std::string without_optimising_pragmas(std::string_view text) {
  std::string kept;
  for (const std::string_view line : split_lines(text)) {
    const std::string packed = replace_all(replace_all(line, " ", ""), "\t", "");
    if (!packed.starts_with("#pragmaGCCoptimize")) kept += line;
    kept += '\n';
  }
  return kept;
}

Program build_with_hooks(const Compiler& compiler, const TracedBuild& bot, std::string_view text,
                         std::vector<std::string> flags = {}) {
  const std::string_view file = toolchain_of(bot.language).file_name;
  flags.insert(flags.end(), {"-O0", "-g2", "-fcf-protection=none", "-fno-stack-clash-protection",
                             "-Dregister=", hooks_flag()});
  return compiler.build(
      Source{bot.name, bot.language, without_optimising_pragmas(text)},
      {.flags = std::move(flags),
       .runtime = trace_archive(),
       .rewrite = [file](std::string_view assembly) { return with_step_hooks(assembly, file); }});
}

// A `return` jumps past what stands before the function's closing brace, the last on that line.
std::optional<std::string> with_mistake_at_brace(std::string_view text, std::uint32_t line) {
  const Tokens tokens(text);
  for (int index = tokens.size(); index-- > 0;) {
    if (tokens[index] != "}" || std::cmp_not_equal(tokens[index].line, line)) continue;
    return std::string(text).insert(
        static_cast<std::size_t>(tokens[index].text.data() - text.data()),
        R"({ extern void snakepit_fell(void) __asm__("snakepit_mistake"); snakepit_fell(); })");
  }
  return std::nullopt;
}

}  // namespace

TracedBuild::TracedBuild(const Compiler& compiler, const Source& source)
    : name(source.name), language(source.language), text(source.text()) {
  check_traceable(language, text);
  program = build_with_hooks(compiler, *this, text);
  symbols = read_symbols(program.open(), toolchain_of(language).file_name);
}

std::optional<Program> TracedBuild::watching_for(const Compiler& compiler,
                                                 const Mistake& mistake) const try {
  if (mistake.kind == "null" || mistake.kind == "division") return program;  // it crashes by itself
  if (mistake.kind == "out-of-bounds")
    return build_with_hooks(compiler, *this, text,
                            {"-fsanitize=bounds-strict", "-D_GLIBCXX_ASSERTIONS"});
  if (mistake.kind == "overflow")
    return build_with_hooks(compiler, *this, text,
                            {"-fsanitize=signed-integer-overflow,shift-exponent"});
  if (mistake.kind != "missing-return") return std::nullopt;
  const std::optional<std::string> marked = with_mistake_at_brace(text, mistake.line);
  if (!marked) return std::nullopt;
  return build_with_hooks(compiler, *this, *marked);
} catch (const CompileError&) {
  return std::nullopt;
}

}  // namespace snakepit::debugger
