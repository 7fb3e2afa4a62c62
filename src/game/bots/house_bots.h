#pragma once

#include "game/bots/view.h"
#include "game/ruleset.h"

namespace snakepit {

// House bots for any game of feeding whose input a `View` can hold.
extern const std::array<HouseBot, 5> kFeedingBots;

Move play_greedy(const View& view, const View::Head& self, Random& random);

}  // namespace snakepit
