#include "game/meant_for.h"

#include <algorithm>

#include "core/text.h"

namespace snakepit {

const Ruleset* ruleset_meant_by(std::string_view source_bytes, const Ruleset& entered) {
  const std::string text = ascii_lower(decode_text(source_bytes));
  const auto marks_of = [&](const Ruleset& ruleset) {
    return std::ranges::count_if(ruleset.marks, [&](std::string_view mark) {
      return !mark.empty() && text.find(mark) != std::string::npos;
    });
  };
  const Ruleset* meant = nullptr;
  for (const Ruleset* other : all_rulesets()) {
    // A mark that needs company is a common word, and one of them proves nothing either way.
    const bool is_plain = marks_of(*other) >= other->least_marks &&
                          (marks_of(entered) == 0 || other->least_marks > entered.least_marks);
    if (other == &entered || !is_plain) continue;
    if (meant == nullptr ||
        (other->replaces == meant->name && marks_of(*other) >= marks_of(*meant)))
      meant = other;
  }
  return meant;
}

Message looks_written_for(const Ruleset& other, const Ruleset& entered) {
  Message warning =
      tr("looks written for the ruleset {}, but is entered in {}, whose input is different",
         "看起来是为 {} 规则写的，但现在参加的是 {} 规则，两者的输入格式不同", other.name,
         entered.name);
  if (other.input_form.english.empty() || entered.input_form.english.empty()) return warning;
  return tr("{}: it expects {}, and is given {}", "{}：它要读的是{}，实际收到的是{}", warning,
            other.input_form.message(), entered.input_form.message());
}

std::optional<Message> warning_of_other_ruleset(std::string_view source_bytes,
                                                const Ruleset& entered) {
  const Ruleset* other = ruleset_meant_by(source_bytes, entered);
  return other ? std::optional(looks_written_for(*other, entered)) : std::nullopt;
}

}  // namespace snakepit
