#include "game/examples.h"

#include <algorithm>
#include <set>
#include <vector>

#include "core/text.h"
#include "game/ruleset.h"

namespace snakepit {

namespace {

constexpr std::string_view kNumerals = "0123456789";

// The ID and what follows from it, as a source would have them. The order is the same for all IDs.
std::vector<std::string> numbers_of(SnakeId id, std::span<const Ruleset* const> rulesets) {
  std::vector<std::string> numbers{id.text()};
  for (const Ruleset* ruleset : rulesets) {
    if (!ruleset->id_codes) continue;
    for (const int code : ruleset->id_codes(id)) numbers.push_back(std::to_string(code));
  }
  return numbers;
}

// Calls `visit` with each run of digits and each stretch between them.
template <typename Visit>
void for_each_piece(std::string_view text, Visit visit) {
  while (!text.empty()) {
    const std::size_t end = kNumerals.find(text[0]) == std::string_view::npos
                                ? text.find_first_of(kNumerals)
                                : text.find_first_not_of(kNumerals);
    const std::string_view piece = text.substr(0, end);
    visit(piece);
    text.remove_prefix(piece.size());
  }
}

}  // namespace

std::string with_id(std::string_view source_text, SnakeId from, SnakeId to,
                    const Ruleset& ruleset) {
  const std::array rulesets{&ruleset};
  const std::vector<std::string> theirs = numbers_of(from, rulesets);
  const std::vector<std::string> own = numbers_of(to, rulesets);
  std::string filled;
  for_each_piece(source_text, [&](std::string_view piece) {
    const auto index = static_cast<std::size_t>(std::ranges::find(theirs, piece) - theirs.begin());
    filled += index < own.size() ? own[index] : piece;
  });
  return filled;
}

std::optional<std::string> example_for(std::string_view name, SnakeId reader) {
  for (const Ruleset* ruleset : all_rulesets()) {
    const auto example = std::ranges::find(ruleset->examples, name, &Example::name);
    if (example == ruleset->examples.end()) continue;
    return with_id(example->text(), kExampleIds[0], reader, *ruleset);
  }
  return std::nullopt;
}

std::optional<SnakeId> other_id_in(std::string_view source_text, SnakeId owner,
                                   std::span<const SnakeId> others) {
  const std::string code = without_comments(source_text);
  std::set<std::string_view> pieces;
  for_each_piece(code, [&](std::string_view piece) { pieces.insert(piece); });
  const auto is_written = [&](SnakeId id) {
    return std::ranges::any_of(numbers_of(id, all_rulesets()), [&](const std::string& number) {
      return number.size() >= 4 && pieces.contains(number);  // a shorter one could be anything
    });
  };
  if (is_written(owner)) return std::nullopt;
  for (const SnakeId other : others) {
    if (is_written(other)) return other;
  }
  return std::nullopt;
}

}  // namespace snakepit
