#include "rulesets/zone2025/champion/duel.h"

namespace snakepit::zone2025::champion {
namespace {

constexpr int kDepth = 5;
constexpr float kRashness =
    0.001F;  // the chance that a rival steps beside our head though it need not
constexpr float kRemainsShare = 1.1F;
constexpr float kKillRate = 0.03F;     // for each tick left, with one rival fewer
constexpr float kStray = 0.5F;         // the odds of a step away from its goal
constexpr float kDelay = 0.7F;         // of a gain, for each tick that it lies ahead
constexpr float kForcedShield = 2.0F;  // the worth of making a rival pay for one

struct Fighter {
  Cell cell;
  Heading heading;
  int length;
  int shielded_until;  // that tick included
  bool has_shield;

  static Fighter of(const Sight& sight, const Sight::Snake& snake) {
    return {snake.head(), snake.heading, static_cast<int>(snake.body.size()), snake.shield,
            sight.can_shield(snake)};
  }

  Fighter after(Move move, int tick) const {
    if (move == Move::shield) return {cell, heading, length, tick + kShieldTicks, false};
    const auto turn = static_cast<Heading>(move);
    return {neighbour(cell, turn), turn, length, shielded_until, has_shield};
  }
};

struct Reply {
  Fighter rival;
  float chance;
};

class Duel {
 public:
  Duel(const Scene& scene, const Sight::Snake& rival, Cell goal)
      : scene_(scene),
        rival_(&rival),
        goal_(goal),
        death_(cost_of_death(scene)),
        kill_(kRemainsShare * static_cast<float>(rival.score) +
              kKillRate * static_cast<float>(scene.sight.ticks_left)),
        against_us_(scene.clears),
        last_tick_(std::min(kDepth, scene.sight.ticks_left)) {
    for (const Sight::Snake& snake : scene.sight.snakes) {
      if (&snake == &rival) continue;
      for_each_cell(snake, [&](Cell cell, std::int16_t tick) {
        against_rival_[cell] = std::max(against_rival_[cell], tick);
      });
    }
  }

  float worth_of_first(const Fighter& self, const Fighter& rival, Move move) {
    std::array<Reply, 4> replies{};
    return worth_against(self.after(move, 1), replies_of(rival, self, 1, replies), 1);
  }

 private:
  bool is_ground(Cell cell, int tick) const {
    return kBoard.contains(cell) && scene_.closes[cell] > tick;
  }

  bool is_beside_other_head(Cell cell) const {
    return std::ranges::any_of(scene_.rivals, [&](const Sight::Snake* other) {
      return other != rival_ && distance(other->head(), cell) <= 1;
    });
  }

  // As a careful rival sees it: 0 is death, 1 beside our head, 2 a dead end and 3 safe.
  int safety_of(const Fighter& rival, const Fighter& self, int tick) const {
    if (!is_ground(rival.cell, tick)) return 0;
    if (rival.shielded_until >= tick) return 3;
    if (against_rival_[rival.cell] >= tick) return 0;
    if (distance(rival.cell, self.cell) <= 1 || (tick == 1 && is_beside_other_head(rival.cell)))
      return 1;
    const auto leads_on = [&](Heading turn) {
      const Cell next = neighbour(rival.cell, turn);
      return turn != opposite(rival.heading) && is_ground(next, tick + 1) &&
             against_rival_[next] < tick;
    };
    return std::ranges::any_of(kHeadings, leads_on) ? 3 : 2;
  }

  std::span<const Reply> replies_of(const Fighter& rival, const Fighter& self, int tick,
                                    std::array<Reply, 4>& replies) const {
    std::array<int, 4> safeties{};
    for (const Heading turn : kHeadings) {
      if (turn != opposite(rival.heading))
        safeties[static_cast<std::size_t>(turn)] =
            safety_of(rival.after(toward(turn), tick), self, tick);
    }
    const int best = std::ranges::max(safeties);
    if (best == 0) {
      replies[0] = {rival.after(rival.has_shield ? Move::shield : toward(rival.heading), tick), 1};
      return {replies.data(), 1};
    }
    std::array<float, 4> odds{};
    float total = 0;
    for (const Heading turn : kHeadings) {
      const auto index = static_cast<std::size_t>(turn);
      const bool nears = distance(neighbour(rival.cell, turn), goal_) < distance(rival.cell, goal_);
      if (safeties[index] == best) total += odds[index] = nears ? 1 : kStray;
    }
    std::size_t count = 0;
    for (const Heading turn : kHeadings) {
      const int safety = safeties[static_cast<std::size_t>(turn)];
      if (safety == best || (safety == 1 && tick == 1))
        replies[count++] = {
            rival.after(toward(turn), tick),
            safety == best ? odds[static_cast<std::size_t>(turn)] / total : kRashness};
    }
    return {replies.data(), count};
  }

  // Both have made the move of this tick.
  float outcome_of(const Fighter& self, const Fighter& rival, int tick) {
    const bool meet = self.cell == rival.cell;
    if (!kBoard.contains(self.cell) ||
        (self.shielded_until < tick &&
         (meet || !is_ground(self.cell, tick) || against_us_[self.cell] > tick)))
      return -death_;
    if (!kBoard.contains(rival.cell) ||
        (rival.shielded_until < tick &&
         (meet || !is_ground(rival.cell, tick) || against_rival_[rival.cell] > tick)))
      return kill_;
    const float forced = rival.shielded_until == tick + kShieldTicks ? kForcedShield : 0;
    if (tick >= last_tick_ && (self.shielded_until < tick || tick > kDepth + 2)) return forced;
    const auto ours =
        std::exchange(against_rival_[self.cell], std::int16_t(tick + self.length + 1));
    const auto theirs =
        std::exchange(against_us_[rival.cell], std::int16_t(tick + rival.length + 1));
    const float rest = best_of(self, rival, tick + 1);
    against_us_[rival.cell] = theirs;
    against_rival_[self.cell] = ours;
    return forced + (rest > 0 ? kDelay * rest : rest);
  }

  float worth_against(const Fighter& self, std::span<const Reply> replies, int tick) {
    float worth = 0;
    for (const Reply& reply : replies) worth += reply.chance * outcome_of(self, reply.rival, tick);
    return worth;
  }

  float best_of(const Fighter& self, const Fighter& rival, int tick) {
    std::array<Reply, 4> room{};
    const std::span<const Reply> replies = replies_of(rival, self, tick, room);
    // So far apart, there is nothing to gain, and any way on will do.
    const bool is_apart = distance(self.cell, rival.cell) > kReach;
    float best = -death_;
    for (const Heading turn : kHeadings) {
      if (turn == opposite(self.heading)) continue;
      best = std::max(best, worth_against(self.after(toward(turn), tick), replies, tick));
      if (is_apart && best >= 0) break;
    }
    if (self.has_shield && best < -kShieldPrice)
      best = std::max(best,
                      worth_against(self.after(Move::shield, tick), replies, tick) - kShieldPrice);
    return best;
  }

  static constexpr int kReach = 5;

  const Scene& scene_;
  const Sight::Snake* rival_;
  Cell goal_;
  float death_;
  float kill_;
  Map<std::int16_t> against_us_;  // the tick from which a cell is clear of bodies
  Map<std::int16_t> against_rival_;
  int last_tick_;
};

}  // namespace

float cost_of_death(const Scene& scene) {
  return 20 + 0.5F * static_cast<float>(scene.self.score + scene.sight.ticks_left);
}

float worth_in_duel(const Scene& scene, const Sight::Snake& rival, Cell goal, Move move) {
  return Duel(scene, rival, goal)
      .worth_of_first(Fighter::of(scene.sight, scene.self), Fighter::of(scene.sight, rival), move);
}

}  // namespace snakepit::zone2025::champion
