#pragma once

#include "store/database.h"
#include "toolchain/compiler.h"

// The best bots of an earlier term, as opponents. No route gives their source.
namespace snakepit::store {

struct Veteran {
  std::string name;  // "veteran-1"
  SnakeId snake;     // a made-up one, which its source has in place of its author's
  Source source{};
};

// Names it after those that the ruleset has.
void add_veteran(const Connection& db, std::string_view rules, SnakeId snake, const Source& source);
std::vector<std::string> veteran_names(const Connection& db, std::string_view rules);
std::optional<Veteran> find_veteran(const Connection& db, std::string_view rules,
                                    std::string_view name);

}  // namespace snakepit::store
