#include "arcade/autopilot/tuning.h"

#include <algorithm>
#include <cmath>

#include "arcade/autopilot/critic/network.h"

namespace snakepit::autopilot {
namespace {

// A row for each knob, and a column for each fill. bench/tune/tune.cpp prints these tables.
using Table = std::array<std::array<double, std::tuple_size_v<KnobsByFill>>, knob_count>;

constexpr Table kFast{{
    {0.92, 0.65, 1.18, 0.72, 0.8, 0.89},             // next_food
    {0.55, 0.22, 0.7, 0.64, 0.71, 0.39},             // far_food
    {-0.19, 0.29, 0.75, 1.66, 1.89, 3.1},            // outline
    {0.08, 0.1, 0.54, 0.17, 0.05, 0.61},             // young_outline
    {-0.2, -0.25, -0.11, -0.09, -0.02, -0.04},       // border
    {0.03, 0.22, 0.32, 0.12, -0.17, -0.15},          // middle
    {0, 0.26, -0.15, -0.16, 0.09, -0.13},            // alley
    {0.12, -0.04, 0.25, 0.15, -0.09, 0.34},          // balance
    {0.18, 0.23, -0.37, 0.12, -0.2, -0.26},          // remoteness
    {0.3, 0.75, 0.95, 0.86, 0.62, 0.3},              // hug
    {0.25, 1.28, 1.03, 1.27, 0.74, 0.53},            // wall_hug
    {0.64, 0.38, 0.39, 0.31, 0.25, 0.57},            // pocket
    {136.36, 109.58, 168.21, 113.88, 113.7, 86.08},  // pocket_most
    {25, 25, 25, 25, 25, 25},                        // pocket_guess
    {1.48, 1.39, 0.73, 1.12, 1.81, 0.64},            // waiting
    {25.63, 25.99, 23, 37.36, 25.51, 31.32},         // slack
    {0.4, 0.26, 0.06, 0.03, 0.02, 0.32},             // noise
    {10, 10, 10, 10, 10, 10},                        // reach
    {0, 0, 0.01, 0.01, 0, 0},                        // heat
    {0.43, 0.46, 0.31, 0.01, 0, 0.04},               // reckless
    {0.33, 0.57, 0.33, 0.84, 0.95, 0.78},            // rejoining
    {60, 60, 60, 60, 60, 60},                        // stretch
    {0.1, 0.1, 0.1, 0.1, 0.1, 0.1},                  // effort
}};

constexpr Table kBest{{
    {0.71, 0.67, 0.65, 0.87, 1.14, 1.25},             // next_food
    {0.71, 0.27, 0.64, 0.5, 0.51, 0.35},              // far_food
    {-0.24, 0.3, 0.57, 1.25, 1.7, 1.56},              // outline
    {-0.26, 0.16, 0.32, 0.07, -0.16, -0.78},          // young_outline
    {-0.05, -0.21, -0.24, -0.09, -0.04, -0.04},       // border
    {0.11, 0.37, 0.21, 0.1, -0.05, -0.03},            // middle
    {-0.05, -0.06, 0.03, -0.16, 0.2, 0.13},           // alley
    {0.01, 0.01, 0.02, -0.05, -0.21, 0.16},           // balance
    {-0.01, -0.04, -0.42, 0.28, 0.12, -0.18},         // remoteness
    {0.28, 0.75, 0.82, 0.59, 0.46, 0.3},              // hug
    {0.46, 1.33, 1.14, 0.87, 0.25, 0.29},             // wall_hug
    {0.68, 0.49, 0.51, 0.37, 0.44, 0.53},             // pocket
    {139.33, 97.17, 155.77, 150.27, 150.23, 116.92},  // pocket_most
    {25, 25, 25, 25, 25, 25},                         // pocket_guess
    {1.21, 1.46, 0.83, 1.55, 1.31, 0.58},             // waiting
    {25.61, 32.46, 27.28, 29.19, 21.6, 30.02},        // slack
    {0.39, 0.3, 0.18, 0.02, 0.08, 0.21},              // noise
    {10, 10, 10, 10, 10, 10},                         // reach
    {2, 2.2, 2.9, 1.77, 2.31, 1.39},                  // heat
    {0.49, 0.41, 0.18, 0.12, 0.12, 0.06},             // reckless
    {0.29, 0.5, 0.38, 0.58, 0.77, 0.66},              // rejoining
    {60, 60, 60, 60, 60, 60},                         // stretch
    {16, 14, 18, 18, 14, 8},                          // effort
}};

constexpr Table kOpening{{
    {0.93, 0.5, 1.04, 0.94, 0.98, 0.98},          // next_food
    {0.48, 0.38, 0.72, 0.52, 0.45, 0.44},         // far_food
    {-0.17, 0.35, 0.62, 1.29, 1.69, 2.49},        // outline
    {-0.36, 0.39, 0.82, 0.08, 0.12, 0.21},        // young_outline
    {-0.14, -0.06, -0.06, 0.03, 0, -0.03},        // border
    {0.09, 0.38, 0.09, 0.03, -0.07, -0.08},       // middle
    {0.05, 0.04, 0.05, -0.09, 0.09, 0.04},        // alley
    {0.02, 0.07, -0.05, 0.02, -0.11, 0.12},       // balance
    {-0.22, 0.13, -0.26, 0.15, -0.17, -0.34},     // remoteness
    {0.29, 0.74, 0.66, 0.48, 0.43, 0.28},         // hug
    {0.13, 0.93, 0.9, 0.73, 0.44, 0.4},           // wall_hug
    {0.44, 0.3, 0.59, 0.31, 0.33, 0.63},          // pocket
    {113, 69.7, 144.19, 123.69, 137.78, 116.32},  // pocket_most
    {25, 25, 25, 25, 25, 25},                     // pocket_guess
    {1.17, 1.74, 1.22, 1.4, 1.14, 0.92},          // waiting
    {14.76, 22.66, 33.72, 23.99, 25.33, 26.32},   // slack
    {0.31, 0.24, 0.1, 0.09, 0.11, 0.31},          // noise
    {10, 10, 10, 10, 10, 10},                     // reach
    {2.01, 2.2, 3.23, 2, 2, 2},                   // heat
    {0.44, 0.31, 0.23, 0.23, 0, 0.2},             // reckless
    {0.54, 0.57, 0.4, 0.62, 0.9, 0.67},           // rejoining
    {60, 60, 60, 60, 60, 60},                     // stretch
    {6, 12, 6, 6, 6, 6},                          // effort
}};

constexpr KnobsByFill by_fill(const Table& table) {
  KnobsByFill knobs{};
  for (std::size_t fill = 0; fill < knobs.size(); ++fill) {
    for (std::size_t knob = 0; knob < knob_count; ++knob)
      knobs[fill][knob] = static_cast<float>(table[knob][fill]);
  }
  return knobs;
}

}  // namespace

const Tuning& fast_tuning() {
  static constexpr Tuning kTuning{.streets = by_fill(kFast), .guides = 1};
  return kTuning;
}

const Tuning& best_tuning() {
  static const Tuning tuning{
      .streets = by_fill(kBest),
      .guides = 4,
      .opening_fill = 0.19F,
      .opening = by_fill(kOpening),
      .streets_counsel = {.network = &streets_network(), .margin = 30, .trust = 0.75F},
      .opening_counsel = {.network = &opening_network(), .margin = 20, .trust = 0.7F}};
  return tuning;
}

Knobs knobs_at(const KnobsByFill& table, float fill, int cells) {
  const float place = fill * static_cast<float>(table.size() - 1);
  const std::size_t below = std::min(static_cast<std::size_t>(place), table.size() - 2);
  const float share = place - static_cast<float>(below);
  Knobs knobs;
  for (std::size_t knob = 0; knob < knobs.size(); ++knob) {
    knobs[knob] = table[below][knob] * (1 - share) + table[below + 1][knob] * share;
  }
  // On a larger board the snake is longer, and so a pocket stays shut for longer.
  const float scale = std::max(static_cast<float>(cells) / kTunedCells, 1.0F);
  knobs[pocket_most] *= scale;
  knobs[pocket_guess] *= std::sqrt(scale);
  return knobs;
}

}  // namespace snakepit::autopilot
