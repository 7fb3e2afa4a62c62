#include "game/ruleset.h"
#include "rulesets/classic/classic.h"
#include "rulesets/zone/zone.h"

namespace snakepit {

std::span<const Ruleset* const> all_rulesets() {
  static constexpr std::array kRulesets{&classic::kRuleset, &zone::kRuleset};
  return kRulesets;
}

}  // namespace snakepit
