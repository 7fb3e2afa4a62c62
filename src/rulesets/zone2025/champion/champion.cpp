#include "rulesets/zone2025/champion/champion.h"

#include "rulesets/zone2025/champion/duel.h"
#include "rulesets/zone2025/champion/route.h"

namespace snakepit::zone2025::champion {
namespace {

constexpr int kDuelDistance = 6;
constexpr int kTicksOfWay = 7;

bool has_way(const Scene& scene, Cell cell, Heading heading, int tick, int shielded_until) {
  if (tick > std::min(kTicksOfWay, scene.sight.ticks_left)) return true;
  return std::ranges::any_of(kHeadings, [&](Heading turn) {
    const Cell next = neighbour(cell, turn);
    if (turn == opposite(heading) || !kBoard.contains(next)) return false;
    if (scene.sight.chest && next == scene.sight.chest->cell && scene.self.key_ticks < tick)
      return false;
    return (scene.is_open(next, tick) || tick <= shielded_until) &&
           has_way(scene, next, turn, tick + 1, shielded_until);
  });
}

// None for a move that is death, or no move at all.
std::optional<float> worth_of_move(const Scene& scene, const Race& race, const Routes& routes,
                                   Move move) {
  const Sight::Snake& self = scene.self;
  const bool raises = move == Move::shield;
  const Heading heading = raises ? self.heading : static_cast<Heading>(move);
  const Cell next = raises ? self.head() : neighbour(self.head(), heading);
  const int shielded_until = raises ? 1 + kShieldTicks : self.shield;
  if (raises ? !scene.sight.can_shield(self) : heading == opposite(self.heading)) return {};
  if (!kBoard.contains(next) || (shielded_until == 0 && !scene.is_open(next, 1))) return {};
  if (scene.sight.chest && next == scene.sight.chest->cell && self.key_ticks == 0) return {};

  float worth = raises ? -kShieldPrice : 0;
  if (!raises && scene.traps[next]) worth -= static_cast<float>(std::min(kTrapCost, self.score));
  if (!has_way(scene, next, heading, 2, shielded_until))
    worth -= !raises && scene.sight.can_shield(self) ? kShieldPrice + 5 : cost_of_death(scene);
  for (const Sight::Snake* rival : scene.rivals) {
    if (distance(rival->head(), self.head()) <= kDuelDistance)
      worth += worth_in_duel(scene, *rival, race.goal_of(*rival), move);
  }
  return worth + routes.worth_from(next, heading);
}

}  // namespace

Move answer(const Rules& rules, std::string_view input, SnakeId own, Random /*random*/) {
  const Sight sight = read_sight(input, rules.settings);
  const Sight::Snake* self = sight.find(own);
  if (self == nullptr) return Move::left;
  const Scene scene(sight, *self);
  const Race race(scene);
  const Routes routes(scene, race);
  std::optional<float> best;
  Move choice = toward(self->heading);
  for (const Move move : {Move::left, Move::up, Move::right, Move::down, Move::shield}) {
    const std::optional<float> worth = worth_of_move(scene, race, routes, move);
    if (worth <= best) continue;
    best = worth;
    choice = move;
  }
  return choice;
}

}  // namespace snakepit::zone2025::champion
