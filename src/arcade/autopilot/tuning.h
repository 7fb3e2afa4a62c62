#pragma once

#include <array>
#include <cstddef>

namespace snakepit::autopilot {

struct Network;

inline constexpr float kTunedCells = 900;

// The numbers that steer a search. Costs are in steps.
enum Knob : std::size_t {
  // What the judge charges for the snake that a route leaves.
  next_food,      // for each step to the next food, on average
  far_food,       // more for each such step beyond the board's side
  outline,        // for each edge between body and free cell, by how long it lasts
  young_outline,  // more for those that last longer than half the snake's length
  border,         // for each cell of the body along the border
  middle,         // for each cell of the body, the more the nearer the middle
  alley,          // for each free cell with the body on two opposite sides
  balance,        // for a body that lies to one side
  remoteness,     // for a head far from the middle of the free cells
  // How guides and walks propose routes.
  hug,       // the discount for a step along the body
  wall_hug,  // the same along the border, as a share of that
  pocket,    // for each step that a walled-off pocket would stay shut
  pocket_most,
  pocket_guess,  // the most that a guide charges for one
  waiting,       // for each step by which a cell would be reached too early
  slack,         // the delay that each further guide allows for
  noise,
  reach,  // how much further than the head a guide looks
  // How the search goes.
  heat,       // the worst change that it accepts at first
  reckless,   // the share of walks that wall off pockets freely
  rejoining,  // the share of walks that rejoin the route that they left
  stretch,    // how much longer than its route a detour may be
  effort,     // the routes judged for each step of a route
  knob_count,
};

using Knobs = std::array<float, knob_count>;

// Knobs for a board that is 0%, 20%, ... 100% full.
using KnobsByFill = std::array<Knobs, 6>;

// How a search listens to the critic.
struct Counsel {
  const Network* network = nullptr;
  float margin = 0;  // by how much the judge may find a route worse than the best, and still ask
  float trust = 0;   // the critic's share of a shape's cost
};

struct Tuning {
  KnobsByFill streets{};
  std::size_t guides = 1;
  float opening_fill = 0;  // up to which the snake ignores the streets
  KnobsByFill opening{};
  Counsel streets_counsel{};  // these two hold only on the critic's board
  Counsel opening_counsel{};
};

const Tuning& fast_tuning();
const Tuning& best_tuning();

Knobs knobs_at(const KnobsByFill& table, float fill, int cells);

}  // namespace snakepit::autopilot
