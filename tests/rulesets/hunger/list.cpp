// Linked in place of src/rulesets/list.cpp.

#include "hunger.h"
#include "rulesets/classic/classic.h"
#include "rulesets/zone/zone.h"

namespace snakepit {

std::span<const Ruleset* const> all_rulesets() {
  static constexpr std::array kRulesets{&classic::kRuleset, &zone::kRuleset, &hunger::kRuleset};
  return kRulesets;
}

}  // namespace snakepit
