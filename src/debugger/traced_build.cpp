#include "debugger/traced_build.h"

#include "core/embed.h"
#include "core/text.h"
#include "debugger/runtime/notes.h"
#include "debugger/step_hooks.h"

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
    throw InputError(tr("only C and C++ can be stepped through", "只有 C 和 C++ 程序可以单步执行"));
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

}  // namespace

TracedBuild::TracedBuild(const Compiler& compiler, const Source& source) : text(source.text()) {
  check_traceable(source.language, text);
  const std::string_view name = toolchain_of(source.language).file_name;
  program = compiler.build(
      Source{source.name, source.language, without_optimising_pragmas(text)},
      {.flags = {"-O0", "-g2", "-fcf-protection=none", "-fno-stack-clash-protection",
                 "-Dregister=", hooks_flag()},
       .runtime = trace_archive(),
       .rewrite = [name](std::string_view assembly) { return with_step_hooks(assembly, name); }});
  symbols = read_symbols(program.open(), name);
}

}  // namespace snakepit::debugger
