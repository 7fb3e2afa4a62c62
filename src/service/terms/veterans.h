#pragma once

#include "service/terms/site.h"

namespace snakepit::service {

struct Veteran {
  std::string rules;
  SnakeId snake;
  Source source;
};

// Up to `count` for each ruleset that has a tournament, by the ranks of its latest. A snake shows
// its ID on the board, so each gets a made-up one. A bot that then plays otherwise is passed over.
std::vector<Veteran> best_bots(Site& site, const Caller& caller, int count);

}  // namespace snakepit::service
