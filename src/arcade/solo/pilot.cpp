#include "arcade/solo/pilot.h"

#include <algorithm>
#include <functional>

namespace snakepit::solo {
namespace {

using Route = std::deque<Heading>;

constexpr int kNever = INT32_MAX;

bool is_meal(const Game& game, Cell cell) {
  const auto item = game.items().find(game.size().index_of(cell));
  return item != game.items().end() && item->second.kind != ItemKind::heart;
}

// The snake as it is, or as it would be.
struct Snake {
  std::deque<Cell> body;  // head first
  Heading heading;

  Snake after(const Game& game, const Route& route) const {
    Snake moved{body, route.back()};
    for (const Heading turn : route) {
      moved.body.push_front(game.size().next(moved.body.front(), turn));
      if (!is_meal(game, moved.body.front())) moved.body.pop_back();
    }
    return moved;
  }
};

// For each cell, the first step on which the head may enter it, if it eats nothing before.
std::vector<int> opening_times(const Game& game, const std::deque<Cell>& body) {
  std::vector<int> opens(game.size().area());
  for (std::size_t index = 0; index < opens.size(); ++index) {
    if (game.ground()[game.size().cell_at(index)].block != Block::empty) opens[index] = kNever;
  }
  auto time = static_cast<int>(body.size());
  for (const Cell cell : body) {
    int& opening = opens[game.size().index_of(cell)];
    opening = std::max(opening, time--);
  }
  return opens;
}

// Breadth first. Empty if there is none; `is_goal` has then seen all the cells within reach.
Route shortest_route(Torus size, const Snake& snake, std::vector<int> opens,
                     const std::function<bool(Cell)>& is_goal) {
  struct Visit {
    Cell cell;
    Heading heading;
    int time;
    std::size_t from;
  };
  std::vector<Visit> visits{{snake.body.front(), snake.heading, 0, 0}};
  for (std::size_t from = 0; from < visits.size(); ++from) {
    const Visit here = visits[from];
    for (const Heading heading : kHeadings) {
      const Cell cell = size.next(here.cell, heading);
      int& opening = opens[size.index_of(cell)];
      if (heading == opposite(here.heading) || opening > here.time + 1) continue;
      opening = kNever;
      visits.push_back({cell, heading, here.time + 1, from});
      if (!is_goal(cell)) continue;
      Route route;
      for (std::size_t at = visits.size() - 1; at != 0; at = visits[at].from)
        route.push_front(visits[at].heading);
      return route;
    }
  }
  return {};
}

Route way_to_tail(const Game& game, const Snake& snake) {
  std::vector<int> opens = opening_times(game, snake.body);
  // Food on the way would keep the rest of the body where it is for longer.
  std::ranges::replace_if(
      opens, [](int time) { return time > 1; }, kNever);
  return shortest_route(game.size(), snake, std::move(opens),
                        [&](Cell cell) { return cell == snake.body.back(); });
}

std::size_t room_of(const Game& game, const Snake& snake) {
  std::size_t room = 0;
  shortest_route(game.size(), snake, opening_times(game, snake.body), [&](Cell) {
    ++room;
    return false;
  });
  return room;
}

// While no food is safe to fetch, long ways to the tail pack the body and so make room. Some chance
// keeps it from going round the same loop for ever.
Heading waiting_turn(const Game& game, const Snake& snake, Random& random) {
  enum class Outlook : std::uint8_t { death, barrier, no_loop, loop };
  const std::vector<int> opens = opening_times(game, snake.body);
  const bool wanders = random.below(8) == 0;
  std::pair<Outlook, std::size_t> best{Outlook::death, 0};
  Heading chosen = snake.heading;
  for (const Heading heading : kHeadings) {
    if (heading == opposite(snake.heading)) continue;
    const Cell cell = game.size().next(snake.body.front(), heading);
    const Snake moved = snake.after(game, {heading});
    std::pair<Outlook, std::size_t> worth{Outlook::death, 0};
    if (opens[game.size().index_of(cell)] <= 1) {
      const std::size_t way = way_to_tail(game, moved).size();
      worth = way == 0 ? std::pair(Outlook::no_loop, room_of(game, moved))
                       : std::pair(Outlook::loop, wanders ? random.below(kNever) : way);
    } else if (game.ground()[cell].block == Block::barrier &&
               std::ranges::count(moved.body, cell) == 1) {
      worth = {Outlook::barrier, room_of(game, moved)};
    }
    if (worth > best) std::tie(best, chosen) = std::pair(worth, heading);
  }
  return chosen;
}

}  // namespace

bool Pilot::can_play(const Game& game) {
  if (game.spelling() || !game.entities().empty() || game.ground().has_portals()) return false;
  const Torus size = game.size();
  std::vector<bool> shut_off = game.ground().reachable_floor({game.body().front()});
  const auto first = static_cast<std::size_t>(std::ranges::find(shut_off, true) - shut_off.begin());
  if (first == shut_off.size()) return false;
  shut_off[first] = false;
  for (std::vector<Cell> reached{size.cell_at(first)}; !reached.empty();) {
    const Cell from = reached.back();
    reached.pop_back();
    for (const Heading heading : kHeadings) {
      const Cell cell = size.next(from, heading);
      if (shut_off[size.index_of(cell)]) reached.push_back(cell);
      shut_off[size.index_of(cell)] = false;
    }
  }
  return std::ranges::count(shut_off, true) == 0;
}

Heading Pilot::turn(const Game& game) {
  if (route_.empty()) {
    const Snake snake{game.body(), game.heading()};
    Route route = shortest_route(game.size(), snake, opening_times(game, snake.body),
                                 [&](Cell cell) { return is_meal(game, cell); });
    if (route.empty() || way_to_tail(game, snake.after(game, route)).empty())
      return waiting_turn(game, snake, random_);
    route_ = std::move(route);
  }
  const Heading turn = route_.front();
  route_.pop_front();
  return turn;
}

}  // namespace snakepit::solo
