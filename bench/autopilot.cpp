// The strategies' steps and time, on seeds that they were not tuned on.

#include <fmt/format.h>

#include <algorithm>
#include <ctime>

#include "arcade/autopilot/record.h"
#include "bench.h"
#include "core/files.h"
#include "core/parallel.h"

namespace snakepit::bench {
namespace {

using namespace snakepit::autopilot;

constexpr std::size_t kSolvedGames = 200;
constexpr std::uint64_t kClassroomSteps = 6000;

struct Solved {
  Tally tally;
  double seconds = 0;  // of CPU, for each game
  double early_foods = 0;
  std::size_t classroom_passes = 0;
  std::vector<double> steps_to_meal;
  std::vector<double> straight_to_meal;  // the same, if nothing were in the way

  double seconds_a_step() const { return seconds / tally.mean_steps(); }
};

Solved solve(const char* name, Size size, std::size_t games) {
  Solved solved;
  solved.steps_to_meal.resize(static_cast<std::size_t>(size.cells()) - 1);
  solved.straight_to_meal = solved.steps_to_meal;
  const auto count = static_cast<double>(games);
  const std::clock_t start = std::clock();
  map_in_order(
      games, available_cores(),
      [&](std::size_t seed) {
        return play(size, strategy_named(name), seed, usual_step_limit(size));
      },
      [&](const Record& record) {
        solved.tally.add(record);
        const auto early =
            std::ranges::upper_bound(record.meals, kClassroomSteps) - record.meals.begin();
        solved.early_foods += static_cast<double>(early) / count;
        solved.classroom_passes += early >= 100 ? 1 : 0;
        int straight = 0;
        for (std::size_t meal = 0; meal < record.meals.size(); ++meal) {
          straight +=
              distance(meal == 0 ? record.start : record.foods[meal - 1], record.foods[meal]);
          solved.straight_to_meal[meal] += straight / count;
          solved.steps_to_meal[meal] += static_cast<double>(record.meals[meal]) / count;
        }
      });
  solved.seconds = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC / count;
  fmt::print("{:7} {:3}x{:<3} {:5} {:5} {:9.0f} {:6.0f} {:7.1f} {:12.1f} {:8.3f}\n", name,
             size.rows, size.columns, games, solved.tally.wins, solved.tally.mean_steps(),
             solved.tally.standard_error(), solved.tally.mean_foods(), solved.early_foods,
             solved.seconds);
  std::fflush(stdout);
  return solved;
}

void print_steps_by_fill(const Solved& solved) {
  const std::size_t meals = solved.steps_to_meal.size();
  for (std::size_t fifth = 0; fifth < 5; ++fifth) {
    const auto part = [&](const std::vector<double>& sums) {
      return sums[(fifth + 1) * meals / 5 - 1] - (fifth == 0 ? 0 : sums[fifth * meals / 5 - 1]);
    };
    fmt::print("  to {:3}% full: {:5.0f} steps, where the straight distance is {:4.0f}\n",
               20 * (fifth + 1), part(solved.steps_to_meal), part(solved.straight_to_meal));
  }
}

bool is_quick_on_large_boards(const Solved& usual) {
  constexpr double kWatchedStepsASecond = 100;
  const double step = solve("fast", {70, 70}, 4).seconds_a_step() / usual.seconds_a_step();
  const double game = solve("fast", {100, 100}, 2).seconds / usual.seconds;
  const double pace = 1 / solve("best", {60, 60}, 2).seconds_a_step();
  const std::array reached{
      aim(step <= 2.5, step <= 3,
          fmt::format("a step of fast costs {:.1f} times as much on 70x70 (goal 2.5)", step)),
      aim(game < 300, game < 350,
          fmt::format("a game of fast costs {:.0f} times as much on 100x100 (goal 300)", game)),
      goal(pace >= 10 * kWatchedStepsASecond,
           fmt::format("best plans {:.0f} times as fast as it is watched on 60x60 (goal 10)",
                       pace / kWatchedStepsASecond))};
  return std::ranges::count(reached, false) == 0;
}

std::string curve(const Solved& solved, const char* name, const char* colour) {
  constexpr double kTop = 50'000;
  std::string points = "60,320";
  double x = 0;
  double y = 0;
  for (std::size_t meal = 8;
       meal < solved.steps_to_meal.size() && solved.steps_to_meal[meal] <= kTop; meal += 10) {
    x = 60 + 500 * static_cast<double>(meal + 2) / 900;
    y = 320 - 300 * solved.steps_to_meal[meal] / kTop;
    points += fmt::format(" {:.0f},{:.1f}", x, y);
  }
  return fmt::format(R"(<polyline points="{}" fill="none" stroke="{}" stroke-width="2"/>)"
                     R"(<text x="{:.0f}" y="{:.0f}" fill="{}">{}</text>)"
                     "\n",
                     points, colour, x + 8, y + 4, colour, name);
}

void plot(const std::string& curves) {
  std::string svg =
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 620 365" )"
      R"(font-family="sans-serif" font-size="13"><rect width="620" height="365" fill="#fff"/>)"
      "\n";
  for (int line = 0; line <= 5; ++line) {
    svg += fmt::format(R"(<path d="M60 {0}h500M{1} 20v300" stroke="#ddd"/>)"
                       R"(<text x="54" y="{0}" dy="4" text-anchor="end">{2}</text>)"
                       R"(<text x="{1}" y="338" text-anchor="middle">{3}%</text>)"
                       "\n",
                       320 - 60 * line, 60 + 100 * line, 10'000 * line, 20 * line);
  }
  svg +=
      R"(<text x="310" y="357" text-anchor="middle">mean steps taken, by how full the board is</text>)"
      "\n";
  replace_file(SOURCE_DIR "/docs/autopilot.svg", svg + curves + "</svg>\n");
}

bool never_loses_on_small_boards(const char* name) {
  constexpr std::size_t kGames = 10'000;
  std::size_t wins = 0;
  map_in_order(
      kGames, available_cores(),
      [&](std::size_t seed) {
        const Size size{2 + static_cast<int>(seed % 9), 2 + static_cast<int>(seed / 9 % 9)};
        return play(size, strategy_named(name), seed, usual_step_limit(size)).fate;
      },
      [&](Fate fate) { wins += fate == Fate::won ? 1 : 0; });
  return goal(wins == kGames, fmt::format("{} won {} of {} games, on all sizes from 2x2 to 10x10",
                                          name, wins, kGames));
}

}  // namespace

bool solver() {
  fmt::print("        board   games  wins     steps  error   foods  in 6000 steps  s a game\n");
  const Solved patrol = solve("patrol", {}, kSolvedGames);
  const Solved cycle = solve("cycle", {}, kSolvedGames);
  const Solved fast = solve("fast", {}, kSolvedGames);
  const Solved best = solve("best", {}, kSolvedGames);
  print_steps_by_fill(best);
  solve("fast", {10, 10}, 1000);
  const Solved small = solve("best", {10, 10}, 1000);
  plot(curve(cycle, "cycle", "#777") + curve(fast, "fast", "#0072b2") +
       curve(best, "best", "#d55e00"));

  const auto fills = [](const char* name, const Solved& solved, double most_steps,
                        double most_seconds) {
    return goal(solved.tally.wins == solved.tally.games &&
                    solved.tally.mean_steps() <= most_steps && solved.seconds <= most_seconds,
                fmt::format("{} always wins, in {} steps and {} s at most", name, most_steps,
                            most_seconds));
  };
  const std::array reached{
      goal(2 * patrol.classroom_passes > kSolvedGames,
           fmt::format("patrol ate 100 foods in 6000 steps in {} of {} games (goal: most)",
                       patrol.classroom_passes, kSolvedGames)),
      fills("fast", fast, 37'000, 0.12),
      fills("best", best, 31'400, 10),
      aim(best.tally.mean_steps() <= 31'000, best.tally.mean_steps() <= 31'400,
          fmt::format("best took {:.0f} steps (goal 31000)", best.tally.mean_steps())),
      is_quick_on_large_boards(fast),
      fills("best on 10x10", small, 966, 10),
      goal(best.early_foods >= 220,
           fmt::format("best ate {:.1f} foods in its first 6000 steps (goal 220)",
                       best.early_foods)),
      never_loses_on_small_boards("fast"),
      never_loses_on_small_boards("best")};
  return std::ranges::count(reached, false) == 0;
}

}  // namespace snakepit::bench
