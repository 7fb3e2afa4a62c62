#include "rulesets/battlesnake/bots/model.h"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace snakepit::battlesnake {

Model::Model(std::string_view request, const Options& options, Ground& ground)
    : ground_(&ground), columns_(options.width) {
  const Json json = parse_json(request);
  const BoardSize board{options.height, options.width};
  const auto number_of = [&](const Json& point) {
    return board.number_of({board.rows - 1 - point["y"].get<int>(), point["x"].get<int>()});
  };
  squares_.resize(static_cast<std::size_t>(board.count()));
  ground = {{}, std::vector<int>(squares_.size()), options.constricts()};
  for (const Cell cell : board) {
    std::array<int, 4>& neighbours = ground.neighbours.emplace_back();
    for (const Heading heading : kHeadings) {
      const Cell next = step(cell, heading, board, options.wraps());
      neighbours[static_cast<std::size_t>(heading)] =
          board.contains(next) ? board.number_of(next) : kOffBoard;
    }
  }
  for (const Json& point : json["board"]["hazards"])
    ground.damage[number_of(point)] += options.hazard_damage;
  for (const Json& point : json["board"]["food"]) squares_[number_of(point)].has_food = true;
  const auto add = [&](const Json& snake) {
    const Json& body = snake["body"];
    players_[count_] = {number_of(body[0]),
                        static_cast<int>(std::min<std::size_t>(body.size(), 30'000)),
                        snake["health"]};
    for (int index = players_[count_].length; index-- > 0;)
      squares_[number_of(body[index])] = {static_cast<std::int16_t>(-index),
                                          static_cast<std::uint8_t>(count_)};
    ++count_;
  };
  add(json["you"]);
  for (const Json& snake : json["board"]["snakes"]) {
    if (snake["id"] != json["you"]["id"]) add(snake);
  }
}

// A body covers the cells that its head entered in its last `length` turns.
bool Model::is_blocked(int cell, int turn) const {
  if (cell == kOffBoard) return true;
  const Square square = squares_[cell];
  const int length = players_[square.owner].length;
  return length > 0 &&
         square.entered > (ground_->constricts ? std::min(turn, turn_ + 1) : turn) - length;
}

Model::Steps Model::steps_of(std::size_t player) const {
  Steps steps;
  const Player& own = players_[player];
  for (const Heading heading : kHeadings) {
    const int cell = ground_->neighbours[own.head][static_cast<std::size_t>(heading)];
    if (!is_blocked(cell, turn_ + 1) &&
        (squares_[cell].has_food || own.health > 1 + ground_->damage[cell]))
      steps.headings[steps.count++] = heading;
  }
  steps.count = std::max<std::size_t>(steps.count, 1);
  return steps;
}

void Model::play(const std::array<Heading, kMostSnakes>& headings) {
  std::array<Player, kMostSnakes> next = players_;
  for (std::size_t player = 0; player < count_; ++player) {
    Player& own = next[player];
    if (own.length == 0) continue;
    const int cell = ground_->neighbours[own.head][static_cast<std::size_t>(headings[player])];
    if (is_blocked(cell, turn_ + 1)) {
      own.length = 0;
      continue;
    }
    const bool grows = squares_[cell].has_food || ground_->constricts;
    own = {cell, own.length + (grows ? 1 : 0),
           grows ? kFullHealth : std::min(own.health - 1 - ground_->damage[cell], kFullHealth)};
    if (own.health <= 0) own.length = 0;
  }
  ++turn_;
  players_ = next;
  for (std::size_t player = 0; player < count_; ++player) {
    const Player& own = next[player];
    for (std::size_t other = 0; other < count_; ++other) {
      if (other != player && next[other].head == own.head && next[other].length >= own.length)
        players_[player].length = 0;
    }
    if (players_[player].length > 0)
      squares_[own.head] = {static_cast<std::int16_t>(turn_), static_cast<std::uint8_t>(player)};
  }
}

Model Model::with_own_step(Heading heading) const {
  Model next = *this;
  next.count_ = 1;
  next.play({heading});
  next.count_ = count_;
  return next;
}

Model::Shares Model::shares(bool alone) const {
  struct Claim {
    int cell;
    int steps;
    std::size_t player;
  };
  // The longer go first, and so take the cells that two reach at once. Of equals, the others do.
  thread_local std::vector<Claim> claims;
  thread_local std::vector<char> is_claimed;
  claims.clear();
  is_claimed.assign(squares_.size(), 0);
  for (std::size_t player = 0; player < (alone ? 1 : count_); ++player) {
    if (players_[player].length > 0) claims.push_back({players_[player].head, 0, player});
  }
  std::ranges::sort(claims, std::greater(), [&](const Claim& each) {
    return players_[each.player].length * kMostSnakes + each.player;
  });
  Shares shares;
  for (std::size_t next = 0; next < claims.size(); ++next) {
    const auto [from, steps, player] = claims[next];
    for (const int cell : ground_->neighbours[from]) {
      if (cell == kOffBoard || is_claimed[cell] != 0 || is_blocked(cell, turn_ + steps + 1))
        continue;
      is_claimed[cell] = 1;
      const bool has_food = squares_[cell].has_food;
      if (!has_food && ground_->damage[cell] >= players_[player].health) continue;
      claims.push_back({cell, steps + 1, player});
      shares.room[player] += ground_->damage[cell] > 0 ? 1 : 3;
      shares.food[player] += has_food ? 1 : 0;
      shares.finds_a_tail[player] = shares.finds_a_tail[player] || is_blocked(cell, turn_);
      if (has_food && player == 0) shares.steps_to_food = std::min(shares.steps_to_food, steps + 1);
    }
  }
  return shares;
}

int Model::distance_to(std::size_t player) const {
  const auto cell_of = [&](int number) { return Cell(number / columns_, number % columns_); };
  const Cell own = cell_of(players_[0].head);
  const Cell other = cell_of(players_[player].head);
  const int down = std::abs(own.row - other.row);
  const int across = std::abs(own.column - other.column);
  if (ground_->neighbours[0][0] == kOffBoard) return down + across;
  const int rows = static_cast<int>(squares_.size()) / columns_;
  return std::min(down, rows - down) + std::min(across, columns_ - across);
}

}  // namespace snakepit::battlesnake
