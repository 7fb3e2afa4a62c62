#include "check/warnings.h"

#include <algorithm>
#include <array>

#include "core/text.h"

namespace snakepit {
namespace {

struct Wording {
  std::string_view words;  // of gcc's
  std::string_view kind;
  Severity severity;
  std::string_view english;  // {} is what gcc has in its first quotes
  std::string_view chinese;
};

constexpr auto kWordings = std::to_array<Wording>({
    {"overflow in conversion", "overflow", Severity::bug,
     "This number does not fit into its variable, and becomes another; use a wider type, such as "
     "long long.",
     "这个数放不进它的变量，会变成另一个数；请用更大的类型，例如 long long。"},
    {"integer overflow in expression", "overflow", Severity::bug,
     "This calculation does not fit into an {}; compute it as a long long or a double.",
     "这个算式的结果超出了 {} 的范围；请改用 long long 或 double 计算。"},
    {"expects a matching", "format", Severity::bug,
     "The format has a {} with no argument to go with it.", "格式串里的 {} 没有对应的参数。"},
    {"comparisons like", "comparison", Severity::bug,
     "C reads a < x < b as (a < x) < b; write a < x && x < b.",
     "C 语言把 a < x < b 理解为 (a < x) < b；请写成 a < x && x < b。"},
    {"comparison with string literal", "comparison", Severity::bug,
     "== compares the addresses of strings; use strcmp() to compare their letters.",
     "== 比较的是字符串的地址；比较内容要用 strcmp()。"},
    {"[-Wreturn-local-addr]", "local-address", Severity::bug,
     "This returns the address of a local variable, which is gone once the function ends.",
     "这里返回了局部变量的地址，而函数一结束这个变量就不存在了。"},
    {"[-Wsizeof-array-argument]", "sizeof", Severity::bug,
     "The parameter {1} is only a pointer, so sizeof gives 8 and not the size of the array.",
     "参数 {1} 只是一个指针，所以 sizeof 得到的是 8，而不是数组的大小。"},
    {"[-Wmemset-elt-size]", "sizeof", Severity::advice,
     "memset counts bytes and not elements, so this fills only a part of the array; give it sizeof "
     "the array.",
     "memset 按字节而不是按元素计数，所以这里只填了数组的一部分；请传入 sizeof(数组)。"},
    {"[-Wmemset-transposed-args]", "sizeof", Severity::advice,
     "This fills 0 bytes; the order is memset(array, value, size).",
     "这里只填了 0 个字节；参数的顺序是 memset(数组, 值, 大小)。"},
    {"statement with no effect", "no-effect", Severity::advice,
     "This statement does nothing; is == meant to be =, or are the () of a call missing?",
     "这条语句没有任何作用；是不是把 = 写成了 ==，或者调用函数时漏了 ()？"},
    {"statement has no effect", "no-effect", Severity::advice,
     "This statement does nothing; is == meant to be =, or are the () of a call missing?",
     "这条语句没有任何作用；是不是把 = 写成了 ==，或者调用函数时漏了 ()？"},
    {"clause does not guard", "indentation", Severity::advice,
     "Only one statement belongs to this {}, although the next is indented as if it did too; add "
     "{{ }}.",
     "这个 {} 只管一条语句，尽管下一条的缩进看起来也归它管；请加上 {{ }}。"},
    {"may fall through", "fall-through", Severity::advice,
     "This case runs on into the next one; is a break missing?",
     "这个 case 会接着执行下一个 case；是不是漏了 break？"},
    {"around comparison in operand of", "comparison", Severity::advice,
     "Here the comparison is done before the {}; add brackets, or write && or ||.",
     "这里会先做比较，再做 {} 运算；请加上括号，或者改用 && 或 ||。"},
    {"self-comparison", "comparison", Severity::advice,
     "This compares a value with itself, so it always gives the same result.",
     "这里把一个值和它自己比较，结果总是一样的。"},
    {"due to limited range of data type", "comparison", Severity::advice,
     "This comparison always gives the same result, since the variable's type is too small to hold "
     "that number.",
     "这个比较的结果总是一样的，因为变量的类型太小，存不下那个数。"},
    {"is always true [-Wlogical-op]", "comparison", Severity::advice,
     "This condition is always true; is || meant to be &&?",
     "这个条件永远成立；是不是把 && 写成了 ||？"},
    {"is always false [-Wlogical-op]", "comparison", Severity::advice,
     "This condition is never true; is && meant to be ||?",
     "这个条件永远不成立；是不是把 || 写成了 &&？"},
});

std::vector<std::string> warning_flags() {
  // Few variables are seen to be unset unless it optimises, but three passes hide them again: they
  // give such a variable the value that it has on another path.
  return {"-O1",
          "-fno-tree-ccp",
          "-fno-tree-fre",
          "-fno-tree-dominator-opts",
          "-Wformat",
          "-Wuninitialized",
          "-Wmaybe-uninitialized",
          "-Wreturn-type",
          "-Wparentheses",
          "-Waddress",
          "-Wunused-value",
          "-Wmisleading-indentation",
          "-Wimplicit-fallthrough=1",
          "-Wtautological-compare",
          "-Wtype-limits",
          "-Wlogical-op",
          "-Wmemset-elt-size",
          "-Wmemset-transposed-args",
          "-Wno-implicit-function-declaration",
          "-Wno-builtin-declaration-mismatch"};
}

std::string_view quoted_after(std::string_view message, std::string_view words) {
  return first_quoted(message.substr(std::min(message.find(words), message.size())));
}

// Types that a format treats alike, whatever their sign or name.
std::string shape_of(std::string_view type) {
  std::string shape(type);
  for (const std::string_view word : {"unsigned", "signed", "const", "volatile", " "})
    shape = replace_all(shape, word, "");
  if (shape.find("(*)") != std::string::npos) shape = shape.substr(0, shape.find('(')) + "*";
  return shape.starts_with("enum") ? "int*" : replace_all(shape, "longlong", "long");
}

// "format '%d' expects argument of type 'int *', but argument 2 has type 'int'"
std::optional<Finding> wrong_format(const Diagnostic& warning) {
  const std::string_view message = warning.message;
  const std::string_view format = first_quoted(message);
  const std::string_view given = quoted_after(message, "has type");
  const std::string_view known_as = quoted_after(message.substr(message.find("has type")), "{aka");
  const std::string wanted = shape_of(quoted_after(message, "of type"));
  const std::string had = shape_of(known_as.empty() ? given : known_as);
  if (wanted == had) return std::nullopt;
  if (wanted.ends_with('*') && !had.ends_with('*')) {
    return Finding{
        "scanf", Severity::bug, warning.line,
        tr("{} needs the address of a variable, but gets a value of the type {}; is an & missing?",
           "{} 需要变量的地址，得到的却是一个 {} 类型的值；是不是漏了 &？", format, given)};
  }
  const auto is_real = [](const std::string& shape) {
    return shape.ends_with("double") || shape == "float";
  };
  if (!wanted.ends_with('*') && is_real(wanted) == is_real(had)) return std::nullopt;
  // It works for a first member, or for an enum.
  const bool is_plain = std::ranges::any_of(
      std::array{"char", "short", "int", "long", "float", "double", "_Bool", "bool"},
      [&](const char* type) { return had.starts_with(type); });
  return Finding{wanted.ends_with('*') ? "scanf" : "format",
                 is_plain ? Severity::bug : Severity::advice, warning.line,
                 tr("{} is for the type {}, but gets {}; the types have these: int %d, long long "
                    "%lld, float %f, double %lf.",
                    "{} 对应的类型是 {}，得到的却是 {}；int 用 %d，long long 用 %lld，float 用 "
                    "%f，double 用 %lf。",
                    format, quoted_after(message, "of type"), given)};
}

bool is_value_used(const Tokens& tokens, int definition) {
  for (int index = 0; index < tokens.size(); ++index) {
    if (tokens[index] != tokens[definition].text || index == definition || tokens[index + 1] != "(")
      continue;
    const Token& before = tokens[index - 1];
    const bool is_declaration =
        before.kind == Token::Kind::name && !before.is_any_of({"return", "else", "do"});
    const bool starts_statement =
        before.is_any_of({";", "{", "}", ")", ":", "else", "do", ",", "*", ""});
    const Token& after = tokens[tokens[index + 1].partner + 1];
    if (!is_declaration && (!starts_statement || !after.is_any_of({";", ","}))) return true;
  }
  return false;
}

// gcc points to the closing brace. C lets a function end so if nobody takes its value; C++ never.
std::optional<Suspicion> missing_return(const Diagnostic& warning, std::string_view text,
                                        const Tokens& tokens, Language language) {
  const Token& brace = tokens[tokens.at(warning.line, warning.column)];
  if (brace != "}" || brace.partner < 0) return std::nullopt;
  int name = brace.partner - 1;
  while (name > 0 && tokens[name] != ")" && name > brace.partner - 20) --name;
  name = tokens[name].partner - 1;
  if (tokens[name] == "main" || (language == Language::c && !is_value_used(tokens, name)))
    return std::nullopt;
  const std::string function =
      tokens[name].kind == Token::Kind::name ? fmt::format("{}()", tokens[name].text) : "…";
  return Suspicion{
      {"missing-return", Severity::bug, warning.line,
       tr("{} can reach its end here without a return, and its value is then garbage; return a "
          "value on every path.",
          "{} 可能执行到这里还没有 return，这时它的返回值是垃圾值；请让每条路径都有返回值。",
          function)},
      static_cast<std::size_t>(brace.text.data() - text.data()),
      ";",
      Severity::advice};
}

std::optional<Finding> worded(const Diagnostic& warning) {
  const std::string_view message = warning.message;
  if (message.starts_with("format ") && message.find("has type") != std::string_view::npos)
    return wrong_format(warning);
  for (const Wording& each : kWordings) {
    if (message.find(each.words) == std::string_view::npos) continue;
    return Finding{
        each.kind, each.severity, warning.line,
        tr(each.english, each.chinese, first_quoted(message), quoted_after(message, "parameter"))};
  }
  return std::nullopt;
}

}  // namespace

Warnings warnings_for(const Compiler& compiler, const Source& source, std::string_view text,
                      const Tokens& tokens) {
  Warnings found;
  for (const Diagnostic& warning : compiler.warnings(source, warning_flags())) {
    const std::string& message = warning.message;
    if (message.ends_with("uninitialized]")) {
      found.unset.push_back({warning.line, std::string(first_quoted(message)),
                             message.ends_with("[-Wuninitialized]")});
    } else if (message.ends_with("[-Wreturn-type]")) {
      if (auto suspicion = missing_return(warning, text, tokens, source.language))
        found.suspicions.push_back(std::move(*suspicion));
    } else if (std::optional<Finding> finding = worded(warning)) {
      const Severity severity = finding->severity;
      found.suspicions.push_back({.finding = std::move(*finding), .if_unreached = severity});
    }
  }
  return found;
}

}  // namespace snakepit
