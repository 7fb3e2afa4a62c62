#pragma once

#include "game/bots/view.h"
#include "game/list_wire.h"
#include "rulesets/zone2025/state.h"

namespace snakepit::zone2025 {

// A bot's input, as house bots read it.
struct Sight {
  struct Snake {
    SnakeId id;
    int score = 0;
    Heading heading = Heading::left;
    int cooldown = 0;
    int shield = 0;          // above 0, it is shielded on this tick
    int key_ticks = 0;       // the moves, from this one on, for which it holds a key
    std::vector<Cell> body;  // head first

    Cell head() const { return body.front(); }
  };

  int tick = 0;  // from 0
  int ticks_left = 0;
  std::vector<Item> food;     // oldest first, without the chest and the keys
  std::vector<Snake> snakes;  // the living; where heads meet, the earlier takes the item
  std::optional<Chest> chest;
  std::vector<Cell> keys;  // on the ground
  Area zone;               // where an unshielded head must be after this move
  ComingZone next;
  ComingZone final;

  // Null if the input does not show it.
  const Snake* find(SnakeId id) const;
  bool can_shield(const Snake& snake) const {
    return tick >= kFirstShieldTick && snake.cooldown == 0 && snake.score >= kShieldPrice;
  }
};

Sight read_sight(std::string_view input, const Settings& settings);

// What a bot that just feeds makes of it.
View read_view(std::string_view input, SnakeId reader, const Settings& settings);

}  // namespace snakepit::zone2025
