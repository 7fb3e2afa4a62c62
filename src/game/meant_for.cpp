#include "game/meant_for.h"

#include <algorithm>

#include "core/text.h"

namespace snakepit {

std::optional<Message> warning_of_other_ruleset(std::string_view source_bytes,
                                                const Ruleset& entered) {
  const std::string text = ascii_lower(decode_text(source_bytes));
  const auto marks_of = [&](const Ruleset& ruleset) {
    return std::ranges::count_if(ruleset.marks, [&](std::string_view mark) {
      return !mark.empty() && text.find(mark) != std::string::npos;
    });
  };
  for (const Ruleset* other : all_rulesets()) {
    // A mark that needs company is a common word, and one of them proves nothing either way.
    const bool is_plain = marks_of(*other) >= other->least_marks &&
                          (marks_of(entered) == 0 || other->least_marks > entered.least_marks);
    if (other == &entered || !is_plain) continue;
    return tr("looks written for the ruleset {}, but is entered in {}, whose input is different",
              "看起来是为 {} 规则写的，但现在参加的是 {} 规则，两者的输入格式不同", other->name,
              entered.name);
  }
  return std::nullopt;
}

}  // namespace snakepit
