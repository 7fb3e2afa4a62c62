#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/message.h"
#include "game/dialect.h"
#include "game/position.h"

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
  int shield_price = 0;  // in points
  std::vector<Head> rivals;
  Board<bool> own;
  Board<bool> deadly;          // kills an unshielded head
  Board<std::int16_t> clears;  // the tick from now on which a deadly cell should be free again
  Board<bool> fatal;           // kills any head
  Board<std::int16_t>
      closes;  // the tick from now from which a cell is deadly for good; 0 for never
  Board<Food> food;
  Board<std::int16_t> spoils;  // the tick from now on which food is gone; 0 for never

  bool is_closed(Cell cell, int tick) const {
    return fatal[cell] || (closes[cell] != 0 && closes[cell] <= tick);
  }
  bool is_spoilt(Cell cell, int tick) const { return spoils[cell] != 0 && spoils[cell] <= tick; }
};

// The first ID under which bots see a snake whose own they could not tell apart.
inline constexpr std::int64_t kFirstStandIn = 2'088'800'001;

// None unless the text is one of 0 to 4, with nothing but white space around it.
std::optional<Move> read_answer(std::string_view text);

// A ruleset's bot protocol, for the snakes of one match.
class Wire {
 public:
  virtual ~Wire() = default;

  // Replaces `input` with the bytes that the bot in `seat` reads. A protocol of one form ignores
  // `dialect`.
  virtual void write_input(const Position& position, Seat seat, Dialect dialect,
                           std::string& input) const = 0;
  // Whether every living bot of one dialect reads the same bytes, which then need writing only
  // once.
  virtual bool is_same_for_all(const Position& position) const = 0;
  // The ID under which `reader` sees the snake in `seat`.
  virtual SnakeId id_seen_by(Seat reader, Seat seat) const = 0;
  // What the owner of that seat should know about its ID, if anything.
  virtual std::optional<Message> warning(Seat seat) const = 0;
};

}  // namespace snakepit
