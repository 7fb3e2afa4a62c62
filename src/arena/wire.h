#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "arena/position.h"
#include "core/bilingual.h"

namespace snakepit {

// What a bot can tell from its input, whatever the format. House bots get this and nothing else.
struct View {
  struct Head {
    Cell cell;
    Heading heading = Heading::right;
    int shield_ticks = 0;
    int length = 1;  // as far as it shows
  };

  std::optional<Head> self;  // none if the input does not show it
  bool can_shield = false;
  int shield_lasts = 0;  // ticks, with the one on which it is raised
  std::vector<Head> rivals;
  Board<bool> own;
  Board<bool> deadly;          // kills an unshielded head
  Board<std::int16_t> clears;  // the tick from now on which a deadly cell should be free again
  Board<Food> food;
};

// A ruleset's bot protocol, for the snakes of one match.
class Wire {
 public:
  virtual ~Wire() = default;

  // Replaces `input` with the bytes that the bot in `seat` reads.
  virtual void write_input(const Position& position, Seat seat, std::string& input) const = 0;
  // Whether every living bot reads the same bytes, which then need writing only once.
  virtual bool is_same_for_all(const Position& position) const = 0;
  // None if the bot's output is not a valid answer.
  virtual std::optional<Move> read_answer(std::string_view output) const = 0;
  // The ID under which `reader` sees the snake in `seat`.
  virtual SnakeId id_seen_by(Seat reader, Seat seat) const = 0;
  // What the owner of that seat should know about its ID, if anything.
  virtual std::optional<Bilingual> warning(Seat seat) const = 0;
};

}  // namespace snakepit
