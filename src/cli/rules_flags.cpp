#include "cli/rules_flags.h"

#include <algorithm>

#include "core/error.h"
#include "core/files.h"
#include "core/text.h"
#include "game/rules_file.h"
#include "toolchain/web_address.h"

namespace snakepit {
namespace {

Rules load(const std::string& name_or_file) {
  std::error_code ignored;
  const bool is_file = find_ruleset(name_or_file) == nullptr &&
                       (name_or_file.find_first_of("./") != std::string::npos ||
                        std::filesystem::exists(name_or_file, ignored));
  if (is_file) return parse_rules_file(read_file(name_or_file, kMegabyte), name_or_file);
  return at_place("--rules", [&] { return Rules::named(name_or_file); });
}

}  // namespace

void RulesFlags::add_to(Command& command) {
  command.option("--rules NAME|FILE", name_or_file_,
                 "A ruleset (classic, zone2025, zone, battlesnake) or a TOML rules file");
  command.repeated("--set KEY=VALUE", assignments_,
                   "Change a setting; `snakepit rules` lists them");
}

Rules RulesFlags::rules(const Rules& usual) const {
  Rules rules = name_or_file_ ? load(*name_or_file_) : usual;
  at_place("--set", [&] {
    for (const std::string& assignment : assignments_) {
      const std::size_t equals = assignment.find('=');
      if (equals == std::string::npos) {
        throw InputError(tr("{} must be KEY=VALUE, such as food.shield=5",
                            "{} 必须写成 名称=值，例如 food.shield=5", quote(assignment)));
      }
      rules.set(assignment.substr(0, equals), assignment.substr(equals + 1));
    }
    rules.check();
  });
  return rules;
}

Rules RulesFlags::rules_for(std::span<const std::string> bots) const {
  for (const Ruleset* ruleset : all_rulesets()) {
    if (ruleset->answers.takes_web_bots() && std::ranges::any_of(bots, is_web_address))
      return rules(Rules::named(ruleset->name));
  }
  return rules();
}

std::string RulesFlags::as_typed() const {
  std::string words = name_or_file_ ? " --rules " + *name_or_file_ : "";
  for (const std::string& assignment : assignments_) words += " --set " + assignment;
  return words;
}

}  // namespace snakepit
