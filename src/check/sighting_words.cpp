#include "check/sighting_words.h"

#include <algorithm>
#include <charconv>

#include "core/text.h"

namespace snakepit {
namespace {

// "map[r]" for the second "[" of "map[r][c + 1]".
int start_of_array(const Tokens& tokens, int open) {
  int first = open - 1;
  while (tokens[first] == "]" || tokens[first - 1].is_any_of({".", "->"})) {
    const int next = tokens[first] == "]" ? tokens[first].partner - 1 : first - 2;
    if (next < 0) break;
    first = next;
  }
  return first;
}

Message bad_index(const Sighting& sighting, const Tokens& tokens) {
  const std::string type = sighting.name();  // "'int [30][40]'", or "'int [*]'" if its size varies
  const std::size_t digits =
      std::min(type.find('['), type.size() - std::min<std::size_t>(type.size(), 1)) + 1;
  std::int64_t size = 0;
  if (digits < type.size()) std::from_chars(&type[digits], type.data() + type.size(), size);
  const Message range = size > 0
                            ? tr("only 0 to {}", "只能是 0 到 {}", size - 1)
                            : Message{"only 0 to one less than its size", "只能从 0 到长度减 1"};

  int open = tokens.at(sighting.line, static_cast<int>(sighting.event.column));
  if (tokens[open] == "]") open = tokens[open].partner;
  if (tokens[open] != "[" || sighting.is_in_library) {
    return tr("An index on this line is {}, but the array has {}.",
              "这一行有个下标是 {}，而这个数组的下标{}。", sighting.event.left, range);
  }
  const auto code = [&](int first, int last) {
    return printable(cut_utf8(tokens.between(first, last), 60));
  };
  return tr("The index {} is {} here, but {} has {}.", "这里的下标 {} 是 {}，而 {} 的下标{}。",
            quote(tokens.between(open + 1, tokens[open].partner - 1)), sighting.event.left,
            code(start_of_array(tokens, open), open - 1), range);
}

Message stray_access(const Sighting& sighting) {
  const checking::Event& event = sighting.event;
  const Message act = event.sign == 'w' ? Message{"writes", "写入"} : Message{"reads", "读取"};
  const Message object =
      sighting.name().empty() ? Message{"the block", "这块内存"} : Message{sighting.name()};
  if (event.left < 0) {
    return tr("This {} {} bytes before the start of {}; look for an index below 0.",
              "这里{0}的位置在 {2} 的开头之前 {1} 字节；请检查下标是否小于 0。", act,
              0 - static_cast<std::uint64_t>(event.left), object);
  }
  return tr(
      "This {0} byte {2} of {1}, which has only {3} bytes; look for an index or a size that is too "
      "large.",
      "这里{0}了 {1} 的第 {2} 个字节，而它只有 {3} 个字节；请检查下标或长度是否过大。", act, object,
      static_cast<std::uint64_t>(event.left) + 1, event.right);
}

// Home-made random numbers and hashes overflow on purpose, and work.
bool scrambles(const Tokens& tokens, int line) {
  const std::string code =
      ascii_lower(tokens.between(tokens.at(line, 1), tokens.at(line + 1, 1) - 1));
  return std::ranges::any_of(
      std::array{"seed", "hash", "1103515245", "214013", "1664525"},
      [&](const char* word) { return code.find(word) != std::string::npos; });
}

}  // namespace

std::optional<Finding> finding_for(const Sighting& sighting, const Tokens& tokens) {
  using enum checking::Kind;
  const checking::Event& event = sighting.event;
  const std::string type = replace_all(sighting.name(), "'", "");
  const auto bug = [&](std::string_view kind, Message message) {
    return Finding{kind, Severity::bug, sighting.line, std::move(message), sighting.when};
  };
  switch (event.kind) {
    case index: return bug("out-of-bounds", bad_index(sighting, tokens));
    case outside: return bug("out-of-bounds", stray_access(sighting));
    case container:
      return bug("out-of-bounds",
                 {"This asks a vector, a queue or a string for an element that it does not have; "
                  "check the index against size(), or empty() first.",
                  "这里访问了 vector、queue 或 string 里不存在的元素；请先用 size() "
                  "检查下标，或者先判断 empty()。"});
    case freed:
      return bug("freed",
                 {"This uses memory that has been freed already.", "这里使用了已经释放的内存。"});
    case bad_free:
      return bug(
          "freed",
          {"This frees memory that is free already, or that did not come from malloc() or new.",
           "这里释放的内存已经释放过了，或者不是由 malloc() 或 new 得到的。"});
    case null:
      return bug(
          "null",
          {"This goes through a pointer that is NULL, or through a number that is no address.",
           "这里使用的指针是 NULL，或者是一个并非地址的数。"});
    case no_file:
      return bug("null",
                 {"fopen() gave NULL, as it does for a file that is not there yet on the first "
                  "tick; check for that before you use the file.",
                  "fopen() 返回了 NULL（第一秒时文件还不存在，就会这样）；使用文件之前请先检查。"});
    case overflow: {
      Finding finding =
          bug("overflow",
              tr("{} {} {} does not fit into the type {}, and becomes a wrong number; use a wider "
                 "type or a smaller value.",
                 "{} {} {} 超出了 {} 的范围，会变成一个错误的数；请用更大的类型或更小的值。",
                 event.left, printable({&event.sign, 1}), event.right, type));
      if (scrambles(tokens, sighting.line)) finding.severity = Severity::advice;
      return finding;
    }
    case division:
      return bug("division",
                 tr("This divides {} by 0, which crashes the program; check the divisor first.",
                    "这里用 {} 除以 0（或对 0 取余），程序会崩溃；请先检查除数。", event.left));
    case shift:
      return bug("overflow", tr("This shifts by {} bits, which the type {} does not have.",
                                "这里移位了 {} 位，超出了 {} 的位数。", event.right, type));
    case stuck_scanf:
      return bug("scanf",
                 tr("This scanf fails again and again, since its format does not fit the input {}.",
                    "这个 scanf 一再失败，因为它的格式和输入 {} 对不上。", quote(sighting.name())));
    case freopen:
      return bug(
          "freopen",
          event.left == 0
              ? tr("This freopen takes the input from {}, so the bot never sees the board; remove "
                   "it.",
                   "这个 freopen 把输入改成了文件 {}，程序因此读不到棋盘；请删掉它。",
                   quote(sighting.name()))
              : tr("This freopen sends the answer to {}, where the game never sees it; remove it.",
                   "这个 freopen 把输出写到了文件 {}，对局收不到你的答案；请删掉它。",
                   quote(sighting.name())));
    default: return std::nullopt;
  }
}

}  // namespace snakepit
