#include "toolchain/hints.h"

#include <algorithm>
#include <array>

#include "core/text.h"
#include "toolchain/syntax_hints.h"

namespace snakepit {
namespace {

using Parts = std::initializer_list<std::string_view>;

bool has_any(std::string_view text, Parts parts) {
  return std::ranges::any_of(
      parts, [&](std::string_view part) { return text.find(part) != std::string_view::npos; });
}

struct Failure {
  Language language;
  std::string_view source;
  std::string errors;  // in lower case
};

struct Rule {
  bool (*applies)(const Failure&);
  Message hint;
};

bool includes_windows_header(const Failure& failure) {
  return has_any(failure.errors, {"graphics.h:", "easyx.h:", "mmsystem.h:", "winsock"});
}

bool calls_microsoft_function(const Failure& failure) {
  return has_any(failure.errors,
                 {"scanf_s", "sprintf_s", "gets_s", "fopen_s", "strcpy_s", "strcat_s"});
}

bool calls_windows_function(const Failure& failure) {
  return has_any(failure.errors,
                 {"getch'", "kbhit'", "`sleep'", "'sleep'", "itoa'", "gettickcount'"});
}

bool is_cpp_in_c_file(const Failure& failure) {
  return failure.language == Language::c &&
         (has_any(failure.source, {"using namespace", "std::", "<iostream>", "<bits/stdc++.h>",
                                   "<cstdio>", "<cstdlib>", "<cstring>", "<cmath>", "<ctime>",
                                   "<vector>", "<queue>", "<algorithm>", "<string>"}) ||
          has_any(failure.errors, {"name 'class'", "'cout'", "'cin'", "'new' undeclared",
                                   "before '&' token", "use 'struct' keyword"}));
}

bool lacks_stdbool(const Failure& failure) {
  return failure.language == Language::c &&
         has_any(failure.errors, {"name 'bool'", "'true' undeclared", "'false' undeclared"});
}

bool lacks_main(const Failure& failure) {
  return has_any(failure.errors, {"reference to `main'"});
}

bool needs_newer_compiler(const Failure& failure) {
  const bool lacks_header =
      has_any(failure.errors, {"error: print: no such", "error: format: no such",
                               "error: generator: no such", "error: stdfloat: no such",
                               "error: expected: no such", "error: text_encoding: no such"});
  // A compiler that has them names the header to include.
  const bool lacks_function =
      has_any(failure.errors,
              {"'print' is not a member of 'std'", "'println' is not a member of 'std'",
               "'format' is not a member of 'std'", "'print' was not declared",
               "'println' was not declared", "'format' was not declared"}) &&
      has_any(failure.source, {"bits/stdc++.h"});
  return failure.language == Language::cpp && (lacks_header || lacks_function);
}

bool includes_own_file(const Failure& failure) {
  return has_any(failure.errors,
                 {"no such file or directory", "permission denied", "file not found"}) &&
         !includes_windows_header(failure) && !needs_newer_compiler(failure) &&
         !is_cpp_in_c_file(failure);
}

bool has_huge_array(const Failure& failure) {
  return has_any(failure.errors,
                 {"relocation truncated", "is too large", "exceeds maximum object size"});
}

}  // namespace

const Message kTooBigHint{
    "Look for a huge array, a macro that expands without end, or a file that includes itself.",
    "请检查是否有过大的数组、无限展开的宏，或包含了自身的文件。"};

namespace {

const auto kRules = std::to_array<Rule>({
    {includes_windows_header,
     {"This header exists only on Windows, and bots run on Linux. Remove the #include and what "
      "needs it; a bot draws nothing itself.",
      "这个头文件只在 Windows 上有，而程序在 Linux 上运行。请删除这行 #include "
      "以及用到它的代码。"}},
    {calls_microsoft_function,
     {"scanf_s and the other _s functions exist only in Visual Studio. Use scanf, printf and "
      "fopen; "
      "to make Visual Studio accept them, put #define _CRT_SECURE_NO_WARNINGS on the first line.",
      "scanf_s 等带 _s 的函数只在 Visual Studio 中有。请改用 scanf、printf、fopen；在第一行写 "
      "#define "
      "_CRT_SECURE_NO_WARNINGS，Visual Studio 就不再报错。"}},
    {calls_windows_function,
     {"Sleep, getch, kbhit and itoa exist only on Windows. A bot reads its input, prints its move "
      "and "
      "ends, so it never needs to wait.",
      "Sleep、getch、kbhit、itoa 只在 Windows "
      "上有。程序读入地图、输出方向后就应结束，不需要等待。"}},
    {is_cpp_in_c_file,
     {"This looks like C++, but a .c file is compiled as C. Rename it to end in .cpp, or use only "
      "C.",
      "这像是 C++ 代码，但 .c 文件按 C 语言编译。请把扩展名改为 .cpp，或只使用 C 语言。"}},
    {lacks_stdbool,
     {"In C, bool, true and false need #include <stdbool.h>.",
      "在 C 语言中使用 bool、true、false 需要 #include <stdbool.h>。"}},
    {lacks_main,
     {"There is no main function. A bot starts at int main(void); check the spelling (not mian or "
      "Main).",
      "没有 main 函数。程序从 int main(void) 开始执行，请检查拼写（不是 mian 或 Main）。"}},
    {needs_newer_compiler,
     {"This machine's g++ is older than the course's 14, and lacks <print>, <format> or the like. "
      "Use cout or printf, or have "
      "SNAKEPIT_CXX name a newer g++; `snakepit doctor` shows which is in use.",
      "这台机器的 g++ 比课程使用的 14 版旧，没有 <print>、<format> 等头文件。请改用 cout 或 "
      "printf，或者用 SNAKEPIT_CXX "
      "指定更新的 g++；`snakepit doctor` 会显示正在使用的编译器。"}},
    {includes_own_file,
     {"A bot is one file, and may include only the system's headers, whose names are in lower "
      "case. Paste your other files into it, or hand in a ZIP of them if the course takes that.",
      "程序只能是一个文件，只能包含系统头文件（文件名为小写）。请把其他文件的内容粘贴进来；如果课程"
      "允许，也可以把它们压缩成 ZIP 提交。"}},
    {has_huge_array, kTooBigHint},
});

std::optional<Message> advice_on(const Failure& failure) {
  const auto found =
      std::ranges::find_if(kRules, [&](const Rule& rule) { return rule.applies(failure); });
  return found == kRules.end() ? std::nullopt : std::optional(found->hint);
}

}  // namespace

std::vector<Hint> hints_for(Language language, std::string_view source_text,
                            std::string_view output) {
  constexpr std::size_t kMostHints = 3;
  if (toolchain_of(language).build != Toolchain::Build::compile) return {};
  const Tokens tokens(source_text);
  const std::vector<Diagnostic> errors = diagnostics_in(output, toolchain_of(language).file_name);
  std::vector<Hint> hints;
  for (const Diagnostic& error : errors) {
    const std::optional<Message> advice =
        advice_on({language, source_text, "error: " + ascii_lower(error.message)});
    const std::optional<Hint> hint = advice ? Hint{error.line, *advice} : explain(error, tokens);
    if (!hint) break;
    if (std::ranges::count(hints, hint->message, &Hint::message) == 0) hints.push_back(*hint);
    // Once the compiler has lost its way in the syntax, its further errors mislead.
    const bool is_of_a_name = has_any(error.message, {"declared", "undefined reference"}) &&
                              !has_any(error.message, {"\\U", "\\u"});
    if (!is_of_a_name || hints.size() == kMostHints) break;
  }
  if (!errors.empty()) return hints;
  const std::optional<Message> advice = advice_on({language, source_text, ascii_lower(output)});
  return advice ? std::vector<Hint>{{std::nullopt, *advice}} : std::vector<Hint>();
}

}  // namespace snakepit
