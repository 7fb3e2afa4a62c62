#include "game/ruleset.h"

// A line for each game: the namespace in which its folder defines `kRuleset`.
#define SNAKEPIT_EACH_RULESET(EACH) \
  EACH(classic)                     \
  EACH(zone)                        \
  EACH(zone2025)                    \
  EACH(battlesnake)                 \
  SNAKEPIT_TEST_RULESETS(EACH)

#ifndef SNAKEPIT_TEST_RULESETS
#define SNAKEPIT_TEST_RULESETS(EACH)
#endif

#define SNAKEPIT_DECLARE(game)   \
  namespace game {               \
  extern const Ruleset kRuleset; \
  }
#define SNAKEPIT_LIST(game) &game::kRuleset,  // NOLINT(bugprone-macro-parentheses)

namespace snakepit {

SNAKEPIT_EACH_RULESET(SNAKEPIT_DECLARE)

std::span<const Ruleset* const> all_rulesets() {
  static constexpr std::array kRulesets{SNAKEPIT_EACH_RULESET(SNAKEPIT_LIST)};
  return kRulesets;
}

}  // namespace snakepit
