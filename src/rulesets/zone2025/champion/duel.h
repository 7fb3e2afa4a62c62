#pragma once

#include "rulesets/zone2025/champion/scene.h"

namespace snakepit::zone2025::champion {

// What it would cost to die now.
float cost_of_death(const Scene& scene);

// What a move gains or risks in the next few ticks against one rival, who is taken to make for
// `goal` and keep clear of our head where it can. It leaves out the price of a shield that is
// raised now.
float worth_in_duel(const Scene& scene, const Sight::Snake& rival, Cell goal, Move move);

}  // namespace snakepit::zone2025::champion
