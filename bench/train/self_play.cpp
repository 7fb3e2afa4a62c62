#include "self_play.h"

#include <algorithm>
#include <cmath>

#include "arcade/autopilot/planner.h"
#include "core/error.h"

namespace snakepit::autopilot {
namespace {

constexpr int kMostFoodsTried = 20;
constexpr Spot kVersion = 1;
constexpr std::size_t kTurns = kCriticCells - 2;

// The best route, and then cheap ones that are unlike those before them. If there are too few, the
// best is repeated.
std::array<Route, kBranches> varied_routes(const Route& best, const std::vector<Rival>& rivals) {
  std::array<Route, kBranches> routes;
  routes.fill(best);
  std::vector<float> novelties(rivals.size(), kCriticCells);
  for (std::size_t count = 1; count < kBranches; ++count) {
    const Route& last = routes[count - 1];
    std::array<bool, kArea> is_on_last{};
    for (const Spot spot : last) is_on_last[spot] = true;
    float least = INFINITY;
    for (std::size_t index = 0; index < rivals.size(); ++index) {
      const auto& [cost, route] = rivals[index];
      const auto shared = std::ranges::count_if(route, [&](Spot spot) { return is_on_last[spot]; });
      const auto apart = std::max(std::ssize(last) + std::ssize(route) - 2 * shared, 1L);
      novelties[index] = std::min(novelties[index], route == last ? 0 : static_cast<float>(apart));
      const float score = cost - 3 * std::sqrt(novelties[index]);
      if (novelties[index] == 0 || score >= least) continue;
      least = score;
      routes[count] = route;
    }
  }
  return routes;
}

// Snakes that get the same `random` get the same food, unless one lies on it.
Spot food_for(const Town& town, const Timetable& snake, Random random) {
  while (true) {
    const Spot spot = town.spots()[random.below(town.spots().size())];
    if (snake.opens[spot] == 0) return spot;
  }
}

}  // namespace

std::optional<Game> play_with_branches(const Tuning& tuning, std::uint64_t seed) {
  const Town town({kCriticSide, kCriticSide});
  Planner planner(town.size(), tuning);
  Random random(seed);
  Random luck = random;
  std::vector<Rival> rivals;
  const auto go_on = [&](const Timetable& snake) {
    Route route;
    for (int tries = 0; route.empty() && tries < kMostFoodsTried; ++tries) {
      luck = Random(random.next());
      rivals.clear();
      route = planner.search(snake, food_for(town, snake, luck), &rivals).first;
    }
    return route;
  };
  Timetable snake = lone_head(town.spots()[random.below(town.spots().size())]);
  Game game;
  for (Route best = go_on(snake); game.size() < kTurns; best = game.back()[0].sequel) {
    if (best.empty()) return std::nullopt;
    const std::array routes = varied_routes(best, rivals);
    const Timetable before = snake;
    snake.follow(before, best);
    Turn& turn = game.emplace_back();
    turn.fill({best, go_on(snake)});
    for (std::size_t index = 1; index < kBranches && routes[index] != best; ++index) {
      Timetable other;
      other.follow(before, routes[index]);
      Route sequel = planner.search(other, food_for(town, other, luck)).first;
      if (!sequel.empty()) turn[index] = {routes[index], std::move(sequel)};
    }
  }
  return game;
}

Timetable lone_head(Spot spot) {
  Timetable snake;
  snake.body = {spot};
  snake.opens.resize(kArea);
  snake.opens[spot] = 1;
  return snake;
}

int last_opening_length() {
  return longest_opening({kCriticSide, kCriticSide}, best_tuning()) + 1;
}

std::string bytes_of(const Game& game) {
  std::vector<Spot> spots{kVersion, static_cast<Spot>(last_opening_length())};
  for (const Turn& turn : game) {
    for (const Branch& branch : turn) {
      for (const Route* route : {&branch.route, &branch.sequel}) {
        spots.insert(spots.end(), route->begin(), route->end());
        spots.push_back(0);
      }
    }
  }
  return {reinterpret_cast<const char*>(spots.data()), spots.size() * sizeof(Spot)};
}

Game game_in(std::string_view bytes) {
  std::vector<Spot> spots(bytes.size() / sizeof(Spot));
  bytes.copy(reinterpret_cast<char*>(spots.data()), spots.size() * sizeof(Spot));
  if (spots.size() < 2 || spots[0] != kVersion)
    throw InputError({"this is not a game of version 1"});
  if (spots[1] != last_opening_length())
    throw InputError({"this game had an opening of another length; play new ones"});
  Game game(kTurns);
  auto next = spots.begin() + 2;
  for (Turn& turn : game) {
    for (Branch& branch : turn) {
      for (Route* route : {&branch.route, &branch.sequel}) {
        const auto end =
            std::find_if(next, spots.end(), [](Spot at) { return at == 0 || at >= kArea; });
        if (end == spots.end() || *end != 0 || end - next < 2)
          throw InputError({"this game is cut short or damaged"});
        route->assign(next, end);
        next = end + 1;
      }
    }
  }
  if (next != spots.end()) throw InputError({"this game goes on after its last turn"});
  return game;
}

}  // namespace snakepit::autopilot
