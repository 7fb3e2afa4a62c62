#pragma once

#include "cli/command.h"
#include "game/ruleset.h"

namespace snakepit {

// --rules and --set.
class RulesFlags {
 public:
  void add_to(Command& command);
  // `usual` stands where --rules is not given.
  Rules rules(const Rules& usual = Rules::standard()) const;
  // Where a bot is a URL, the usual one is the first that web servers can play.
  Rules rules_for(std::span<const std::string> bots) const;
  // With a space before each.
  std::string as_typed() const;

 private:
  std::optional<std::string> name_or_file_;
  std::vector<std::string> assignments_;
};

}  // namespace snakepit
