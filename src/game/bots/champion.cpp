#include "game/bots/champion.h"

#include <algorithm>

#include "game/bots/terrain.h"
#include "game/bots/tour.h"

namespace snakepit {
namespace {

// In points.
constexpr double kHeadOn = 16;    // a cell that a rival's head may enter too
constexpr double kCornered = 13;  // a cell from which the rivals could close every way
constexpr double kCorneredWithShield = 0.5;
constexpr double kTrap = 10;      // leaving a rival no way
constexpr double kSqueeze = 1.2;  // taking all but a few of its ways
constexpr double kRam = 0.6;      // being, shielded, where it is expected
constexpr int kTicksOfSureWay = 4;

// Whether a head has a way on for some steps, if the rivals' heads spread as fast as they could.
bool has_sure_way(const View& view, const Forecast& forecast, Cell cell, Heading heading, int tick,
                  int shield_ticks) {
  if (tick > kTicksOfSureWay) return true;
  return std::ranges::any_of(kHeadings, [&](Heading turn) {
    const Cell next = neighbour(cell, turn);
    if (turn == opposite(heading) || !view.board.contains(next) || view.fatal[next]) return false;
    const bool is_open = view.clears[next] <= tick && !view.is_closed(next, tick) &&
                         (forecast.nearest[next] > tick || tick > 2);
    return (shield_ticks > 0 || is_open) &&
           has_sure_way(view, forecast, next, turn, tick + 1, shield_ticks - 1);
  });
}

// The ways that a rival has for three steps, with our body and our next cell in its way.
int ways_of(const View& view, Cell cell, Heading heading, Cell our_next, int tick) {
  if (tick > 3) return 1;
  int ways = 0;
  for (const Heading turn : kHeadings) {
    const Cell next = neighbour(cell, turn);
    const bool is_open = turn != opposite(heading) && view.board.contains(next) &&
                         next != our_next && !view.own[next] && view.clears[next] <= tick;
    if (is_open) ways += ways_of(view, next, turn, our_next, tick + 1);
  }
  return ways;
}

// A dead rival's score falls as beans, right beside us.
double worth_of_attack(const View& view, const Forecast& forecast, Cell next, bool is_shielded) {
  double worth = 0;
  for (std::size_t index = 0; index < view.rivals.size(); ++index) {
    const View::Head& rival = view.rivals[index];
    if (rival.shield_ticks > 0 || distance(rival.cell, next) > 3) continue;
    const int ways = ways_of(view, rival.cell, rival.heading, next, 1);
    const int ways_before = ways_of(view, rival.cell, rival.heading, {-1, -1}, 1);
    if (ways < ways_before)
      worth += ways == 0 ? kTrap : kSqueeze * (ways_before - ways) / ways_before;
    if (is_shielded && forecast.next_heads[index] == next) worth += kRam;
  }
  return worth;
}

// What the next few ticks add to a move's worth, beyond the food.
double tactics_of(const View& view, const View::Head& self, const Forecast& forecast, Move move) {
  const bool raises = move == Move::shield;
  const Heading heading = raises ? self.heading : static_cast<Heading>(move);
  const Cell next = raises ? self.cell : neighbour(self.cell, heading);
  const int shield_ticks = raises ? view.shield_lasts : self.shield_ticks;
  if (raises ? !view.can_shield : heading == opposite(self.heading) || !view.board.contains(next))
    return kNever;
  if (view.fatal[next] || (shield_ticks == 0 && (view.deadly[next] || view.is_closed(next, 1))))
    return kNever;

  double worth = worth_of_attack(view, forecast, next, shield_ticks > 0);
  if (shield_ticks == 0 && forecast.nearest[next] <= 1) worth -= kHeadOn;
  if (!has_sure_way(view, forecast, next, heading, 2, shield_ticks - 1)) {
    worth -= view.can_shield && !raises ? kCorneredWithShield : kCornered;
  }
  return worth;
}

}  // namespace

Move play_champion(const View& view, const View::Head& self, Random& /*random*/) {
  const Forecast forecast(view);
  ByMove tactics{};
  for (std::size_t move = 0; move < tactics.size(); ++move) {
    tactics[move] = tactics_of(view, self, forecast, static_cast<Move>(move));
  }
  const ByMove worths = worth_of_tours(view, self, forecast, tactics);
  const auto* best = std::ranges::max_element(worths);
  return *best == kNever ? toward(self.heading) : static_cast<Move>(best - worths.begin());
}

}  // namespace snakepit
