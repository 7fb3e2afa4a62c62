// Alpha-beta, as if the nearest rivals knew our move and were all against us. It counts cells and
// not time, so the same request always gets the same move.

#include <algorithm>
#include <numeric>

#include "rulesets/battlesnake/bots/model.h"

namespace snakepit::battlesnake {
namespace {

constexpr int kLost = -1'000'000;
constexpr int kDrawn = -100'000;
constexpr int kMostDepth = 24;
constexpr int kBoardsToJudge = 6000;
constexpr std::size_t kMostRivals = 2;

int judge(const Model& model) {
  const std::span<const Model::Player> players = model.players();
  const Model::Shares shares = model.shares();
  const Model::Player& own = players[0];
  const auto is_trapped = [&](std::size_t player) {
    return !shares.finds_a_tail[player] && shares.room[player] < 3 * players[player].length;
  };
  int longest = 0;
  int roomiest = 0;
  int value = 0;
  for (std::size_t other = 1; other < players.size(); ++other) {
    if (players[other].length == 0) continue;
    longest = std::max(longest, players[other].length);
    roomiest = std::max(roomiest, shares.room[other]);
    value -= is_trapped(other) ? 300 : 600;
  }
  const int lead = longest == 0 ? 5 : own.length - longest;
  value += 2 * shares.room[0] - roomiest + 12 * shares.food[0];
  value += longest == 0 ? 0 : 45 * own.length + 45 * std::clamp(lead, -8, 3);
  value -= (lead < 3 ? 6 : 1) * std::min(shares.steps_to_food, 12);
  value -= 12 * std::max(30 + std::min(shares.steps_to_food, 12) - own.health, 0);
  return value - (is_trapped(0) ? 3000 : 0);
}

class Search {
 public:
  bool is_spent() const { return judged_ >= kBoardsToJudge; }

  // The least that `heading` brings, or any value up to `alpha` if it is no more than that.
  int worst_case(const Model& model, Heading heading, int depth, int alpha, int beta) {
    const std::span<const Model::Player> players = model.players();
    std::array<Model::Steps, kMostSnakes> steps;
    std::array<std::size_t, kMostSnakes> nearest{};
    std::size_t rivals = 0;
    for (std::size_t other = 1; other < players.size(); ++other) {
      if (players[other].length == 0) continue;
      steps[other] = model.steps_of(other);
      nearest[rivals++] = other;
    }
    std::ranges::stable_sort(std::span(nearest).first(rivals), {},
                             [&](std::size_t other) { return model.distance_to(other); });
    std::size_t ways = 1;
    for (std::size_t rank = 0; rank < rivals; ++rank) {
      const int distance = model.distance_to(nearest[rank]);
      const bool matters =
          rank == 0 || distance <= 2 || (rank < kMostRivals && distance <= 2 * depth);
      if (!matters) steps[nearest[rank]].count = 1;
      ways *= steps[nearest[rank]].count;
    }
    for (std::size_t way = 0; way < ways && beta > alpha; ++way) {
      std::array<Heading, kMostSnakes> headings{heading};
      for (std::size_t rank = 0, rest = way; rank < rivals; ++rank) {
        const Model::Steps& own = steps[nearest[rank]];
        headings[nearest[rank]] = own.headings[rest % own.count];
        rest /= own.count;
      }
      Model next = model;
      next.play(headings);
      beta = std::min(beta, best_case(next, depth - 1, alpha, beta));
    }
    return beta;
  }

 private:
  int best_case(const Model& model, int depth, int alpha, int beta) {
    const std::span<const Model::Player> players = model.players();
    const bool has_rival = std::ranges::any_of(players.subspan(1), &Model::Player::length);
    ++judged_;
    if (players[0].length == 0) return (has_rival || players.size() == 1 ? kLost : kDrawn) - depth;
    if (!has_rival && players.size() > 1) return judge(model) + 5000 + depth;
    if (depth == 0 || is_spent()) return judge(model);
    const Model::Steps steps = model.steps_of(0);
    for (std::size_t index = 0; index < steps.count && alpha < beta; ++index)
      alpha = std::max(alpha, worst_case(model, steps.headings[index], depth, alpha, beta));
    return alpha;
  }

  int judged_ = 0;
};

}  // namespace

Move champion_move(const Model& model) {
  Model::Steps steps = model.steps_of(0);
  Search search;
  for (int depth = 1; depth <= kMostDepth && steps.count > 1; ++depth) {
    int alpha = 2 * kLost;
    std::size_t best = 0;
    for (std::size_t index = 0; index < steps.count; ++index) {
      const int value = search.worst_case(model, steps.headings[index], depth, alpha, -2 * kLost);
      if (value > std::exchange(alpha, std::max(alpha, value))) best = index;
    }
    // Where all is lost against perfect play, the move that was best a little less deep is kept.
    if (depth > 1 && (search.is_spent() || alpha <= kLost)) break;
    std::swap(steps.headings[0], steps.headings[best]);
  }
  return toward(steps.headings[0]);
}

}  // namespace snakepit::battlesnake
