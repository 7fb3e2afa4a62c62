#pragma once

#include <cstdint>

#include "rulesets/battlesnake/parts.h"

// The game as house bots think of it: quick to copy and to play on, and with no new food.
namespace snakepit::battlesnake {

class Model {
 public:
  static constexpr int kOffBoard = -1;

  // What never changes in one search.
  struct Ground {
    std::vector<std::array<int, 4>> neighbours;  // by cell and heading
    std::vector<int> damage;
    bool constricts = false;
  };

  struct Player {
    int head = 0;
    int length = 0;  // 0 once it is dead
    int health = 0;
  };

  // How the board divides among the players, each cell to the first that can reach it.
  struct Shares {
    std::array<int, kMostSnakes> room{};
    std::array<int, kMostSnakes> food{};
    std::array<bool, kMostSnakes> finds_a_tail{};
    int steps_to_food = 1000;  // for the first player, within its share
  };

  // The reader becomes the first player. `ground` is filled in, and must outlive all copies.
  Model(std::string_view request, const Options& options, Ground& ground);

  std::span<const Player> players() const { return {players_.data(), count_}; }
  // The cells to which it can step without surely dying. If there are none, one to which it cannot.
  struct Steps {
    std::array<Heading, 4> headings{};
    std::size_t count = 0;
  };
  Steps steps_of(std::size_t player) const;
  void play(const std::array<Heading, kMostSnakes>& headings);
  // The first player has stepped, and the others are yet to.
  Model with_own_step(Heading heading) const;
  // With `alone`, the others stay where they are.
  Shares shares(bool alone = false) const;
  // In steps on an empty board, from the first player's head.
  int distance_to(std::size_t player) const;

 private:
  struct Square {
    std::int16_t entered = INT16_MIN;  // the turn on which a head last came here
    std::uint8_t owner = 0;
    bool has_food = false;
  };

  bool is_blocked(int cell, int turn) const;

  const Ground* ground_;
  int columns_ = 0;
  int turn_ = 0;
  std::size_t count_ = 0;
  std::array<Player, kMostSnakes> players_{};
  std::vector<Square> squares_;
};

Move champion_move(const Model& model);

}  // namespace snakepit::battlesnake
