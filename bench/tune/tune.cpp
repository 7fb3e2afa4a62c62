// Tunes a planner's knobs by self-play, and prints them as a table for
// src/arcade/autopilot/tuning.cpp.
//
//   snakepit_tune fast|best|opening ROUNDS [EFFORT]
//
// Every game plays with its own random nudge to every knob. A knob then moves against the nudges of
// the games that were slow while the board was about as full as that knob is for.

#include <fmt/format.h>

#include <cmath>

#include "arcade/autopilot/errand.h"
#include "arcade/autopilot/flight.h"
#include "arcade/autopilot/flood.h"
#include "arcade/autopilot/planner.h"
#include "core/parallel.h"

namespace {

using namespace snakepit;
using namespace snakepit::autopilot;

constexpr std::size_t kGamesInARound = 40;
constexpr std::uint64_t kFirstSeed = 1'000'000;  // figures are reported on seeds below this
constexpr std::size_t kFills = std::tuple_size_v<KnobsByFill>;
constexpr float kRate = 1.2F;

struct Range {
  float nudge;
  float least;
  float most = 1000;
};

// In the order of `Knob`. The effort is not tuned: more is always better.
constexpr std::array<Range, knob_count> kRanges{{
    {.15F, .2F}, {.2F, -.15F}, {.2F, -1},    {.25F, -9}, {.08F, -9}, {.1F, -9},
    {.1F, -9},   {.15F, -9},   {.15F, -9},   {.08F, 0},  {.2F, -1},  {.15F, .02F},
    {20, 5},     {7, 2},       {.3F, .02F},  {7, 0},     {.1F, 0},   {0, 0},
    {1, 0},      {.1F, 0, 1},  {.12F, 0, 1}, {0, 0},     {0, 0},
}};

struct Trial {
  KnobsByFill nudges{};
  std::array<float, kFills> costs{};
};

// By how much this food is further away than an average one. Taking it off removes most of the
// noise, and is 0 on average.
float bad_luck(const Town& town, Flood& flood, const Board& board) {
  const Timetable snake(town, board);
  const int free = town.size().cells() - snake.length();
  float mean = 0;
  flood.start(snake);
  for (int dry = free; dry > 0; dry = flood.spread()) {
    mean += static_cast<float>(dry) / static_cast<float>(free);
  }
  const Spot food = town.spot_of(board.food());
  return static_cast<float>(Errand(town, town.streets(), snake, food, {}).earliest[food]) - mean;
}

class Tuner {
 public:
  Tuner(const Tuning& tuning, bool is_opening) : tuning_(tuning), is_opening_(is_opening) {
    if (!is_opening) tuning_.opening_fill = 0;
    tuning_.streets_counsel = tuning_.opening_counsel = {};  // most boards have no critic
  }

  // Returns the mean steps of the round's games.
  float improve(std::uint64_t round, float rate) {
    std::vector<Trial> trials;
    map_in_order(
        kGamesInARound, available_cores(),
        [&](std::size_t game) { return play(kFirstSeed + round * kGamesInARound + game); },
        [&](const Trial& trial) { trials.push_back(trial); });
    constexpr auto kGames = static_cast<float>(kGamesInARound);
    float steps = 0;
    for (std::size_t fill = 0; fill < kFills; ++fill) {
      float mean = 0;
      float variance = 1e-6F;
      for (const Trial& trial : trials) mean += trial.costs[fill] / kGames;
      for (const Trial& trial : trials)
        variance += std::pow(trial.costs[fill] - mean, 2.F) / kGames;
      for (const Trial& trial : trials) {
        const float slowness = (trial.costs[fill] - mean) / std::sqrt(variance);
        nudge(table(tuning_)[fill], trial.nudges[fill], -rate * slowness / kGames);
      }
      steps += mean;
    }
    return steps;
  }

  void print() {
    for (std::size_t knob = 0; knob < knob_count; ++knob) {
      std::vector<float> row;
      for (const Knobs& knobs : table(tuning_)) row.push_back(std::round(knobs[knob] * 100) / 100);
      fmt::print("{{{}}},\n", fmt::join(row, ", "));
    }
  }

 private:
  KnobsByFill& table(Tuning& tuning) const { return is_opening_ ? tuning.opening : tuning.streets; }

  static void nudge(Knobs& knobs, const Knobs& nudges, float share) {
    for (std::size_t knob = 0; knob < knob_count; ++knob) {
      const Range range = kRanges[knob];
      knobs[knob] =
          std::clamp(knobs[knob] + share * nudges[knob] * range.nudge, range.least, range.most);
    }
  }

  Trial play(std::uint64_t seed) const {
    Trial trial;
    Tuning nudged = tuning_;
    Random random(seed, {1});
    for (std::size_t fill = 0; fill < kFills; ++fill) {
      for (float& sign : trial.nudges[fill]) sign = random.below(2) == 0 ? -1 : 1;
      nudge(table(nudged)[fill], trial.nudges[fill], 1);
    }
    const Size size;
    const Town town(size);
    Flood flood(town, town.streets());
    Flight flight(size, make_planner(size, nudged), seed);
    const auto cells = static_cast<float>(size.cells());
    const float end = is_opening_ ? tuning_.opening_fill * cells + 20 : cells - 1;
    while (static_cast<float>(flight.foods()) < end) {
      const int foods = flight.foods();
      float cost = -bad_luck(town, flood, flight.board());
      for (; flight.foods() == foods; ++cost) flight.step();
      const float place = static_cast<float>(foods) / cells * (kFills - 1);
      const auto below = static_cast<std::size_t>(place);
      trial.costs[below] += cost * (1 - (place - std::floor(place)));
      trial.costs[below + 1] += cost * (place - std::floor(place));
    }
    return trial;
  }

  Tuning tuning_;
  bool is_opening_;
};

}  // namespace

int main(int argc, char** argv) {
  const std::vector<std::string> words(argv + 1, argv + argc);
  if (words.size() < 2 || (words[0] != "fast" && words[0] != "best" && words[0] != "opening")) {
    fmt::print(stderr, "usage: snakepit_tune fast|best|opening ROUNDS [EFFORT]\n");
    return 2;
  }
  Tuning tuning = words[0] == "fast" ? fast_tuning() : best_tuning();
  for (std::size_t fill = 0; fill < kFills && words.size() > 2; ++fill) {
    tuning.streets[fill][effort] = tuning.opening[fill][effort] = std::strtof(argv[3], nullptr);
  }
  Tuner tuner(tuning, words[0] == "opening");
  const auto rounds = std::strtoull(argv[2], nullptr, 10);
  for (std::uint64_t round = 0; round < rounds; ++round) {
    const float left = 1 - static_cast<float>(round) / static_cast<float>(rounds);
    fmt::print(stderr, "round {}: {:.0f} steps\n", round + 1,
               tuner.improve(round, kRate * (0.2F + left)));
  }
  tuner.print();
  return 0;
}
