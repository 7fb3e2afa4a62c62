// A rules file, and the same lines as --set flags for each ruleset.

#include "core/text.h"
#include "game/rules_file.h"
#include "target.h"

namespace snakepit::fuzz {
namespace {

void check_accepted_rules(const Rules& rules, std::uint64_t seed) {
  require(parse_rules_file(rules_file_text(rules), "again") == rules, "saved rules are the same");
  const std::vector<SnakeId> ids = some_ids(1 + seed % rules.ruleset->max_snakes);
  const Position position = played_on(rules.start(ids, seed), rules, 2);
  check_saved(position, rules);
}

void check_as_flags(std::string_view input, const Ruleset& ruleset) {
  Rules rules = Rules::named(ruleset.name);
  for (const std::string_view line : split_lines(input)) {
    const std::size_t equals = line.find('=');
    if (equals == std::string_view::npos) continue;
    if (!succeeds([&] { rules.set(line.substr(0, equals), line.substr(equals + 1)); })) return;
  }
  if (rules.settings != ruleset.defaults() && succeeds([&] { rules.check(); }))
    check_accepted_rules(rules, input.size());
}

void check_rules(std::string_view input) {
  const auto rules = accepted([&] { return parse_rules_file(input, "rules.toml"); });
  if (rules && rules->settings != rules->ruleset->defaults())
    check_accepted_rules(*rules, input.size());
  for (const Ruleset* ruleset : all_rulesets()) check_as_flags(input, *ruleset);
}

Seeds rules_seeds() {
  Seeds seeds{repository_file("tests/data/rules-v1.toml"), "ticks=100\nfood.shield=2.5",
              "has-key=no\nbeans.most=1e3"};
  for (const Ruleset* ruleset : all_rulesets()) {
    seeds.push_back(rules_file_text(Rules::named(ruleset->name)));
  }
  return seeds;
}

}  // namespace

const Target kRules{"rules", check_rules, rules_seeds};

}  // namespace snakepit::fuzz
