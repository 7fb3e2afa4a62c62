#pragma once

#include "rulesets/zone2025/state.h"

// All that is random in the game. The rules say what may be drawn, and this draws it.
namespace snakepit::zone2025 {

inline constexpr int kItemsAtStart = 10;
inline constexpr int kItemsAtOnce = 5;

// What the new food of one tick may be.
struct FoodRoom {
  int tick = 0;
  int beans = 0;  // below their cap, as are the next two
  int growth_beans = 0;
  int traps = 0;
  std::vector<Cell> cells{};  // where it may fall
  std::vector<Cell> heads{};

  bool is_too_near_for_trap(Cell cell) const;
};

struct ChestSpot {
  Cell cell;
  int merit = 0;
};

inline constexpr std::size_t kBestChestSpots = 5;
inline constexpr int kKeysApart = 6;

// The items that it gives need no life.
class Draws {
 public:
  virtual ~Draws() = default;

  virtual std::vector<Seat> order(std::size_t snakes) = 0;
  virtual std::vector<Item> starting_items() = 0;
  virtual std::vector<Item> new_items(FoodRoom room) = 0;
  virtual bool chest_comes(double chance) = 0;
  virtual Cell chest_cell(std::span<const ChestSpot> best_first) = 0;
  virtual std::vector<Cell> key_cells(std::vector<Cell> allowed, std::size_t count) = 0;
};

// Those of real games, from the position's seed and tick. Stored replays depend on them.
class SeededDraws : public Draws {
 public:
  explicit SeededDraws(const Position& position);

  std::vector<Seat> order(std::size_t snakes) override;
  std::vector<Item> starting_items() override;
  std::vector<Item> new_items(FoodRoom room) override;
  bool chest_comes(double chance) override;
  Cell chest_cell(std::span<const ChestSpot> best_first) override;
  std::vector<Cell> key_cells(std::vector<Cell> allowed, std::size_t count) override;

 private:
  Random places_;
  Random food_;
  Random chests_;
};

// The game with other draws than the seed's. `position.tick` must already count the tick.
void set_up(Position& position, Draws& draws);
void play_tick(Tick& tick, Draws& draws);

}  // namespace snakepit::zone2025
