#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "game/dialect.h"
#include "game/drawing.h"

namespace snakepit {

// The first ID under which bots see a snake whose own they could not tell apart.
inline constexpr std::int64_t kFirstStandIn = 2'088'800'001;

// None unless the text is one of 0 to 4, with nothing but white space around it.
std::optional<Move> read_answer(std::string_view text);

// An answer that is more than a move. It has either a move or a flaw.
struct Speech {
  std::optional<Move> move{};
  std::string shout{};
  Message flaw{};  // completes "the bot"
};

// What bots learn of each other beside the position, in a game where they speak.
struct Talk {
  struct Voice {
    std::string name;
    std::string looks;     // a JSON object, or empty
    int milliseconds = 0;  // of its last move
    std::string shout{};
  };
  std::string game_id;  // empty where no bot could be in two games at once
  std::vector<Voice> voices;
};

// How bots give their moves. Unless a ruleset says otherwise, as one digit.
struct AnswerFormat {
  std::optional<Move> (*read)(std::string_view output) = read_answer;
  std::string (*write)(Move) = [](Move move) { return std::to_string(static_cast<int>(move)); };
  Label wanted{"one move, 0 to 4", "一个 0 到 4 的数"};  // completes "must print"
  bool has_shield = true;
  bool can_reverse = false;  // or else a snake that tries goes straight on
  std::size_t memory_bytes =
      0;  // that a bot may print after its answer's line, and then reads again
  bool is_memory_strict = false;  // its lines end in LF, and too much is a fault and not cut off
  bool other_text_goes_straight = false;  // or else it is a fault, as a blank answer always is
  bool needs_clean_exit = false;  // or else it does not matter how a bot ends once it has answered
  // In place of `read`. Bots then last for the whole match, a line in and a line out for each move,
  // and may be web servers.
  Speech (*read_speech)(std::string_view output) = nullptr;
  // A voice's looks, from what a web bot says of itself. Throws InputError.
  std::string (*read_looks)(std::string_view greeting) = nullptr;

  bool is_conversation() const { return read_speech != nullptr; }
  bool takes_web_bots() const { return is_conversation(); }
  // Or else its input tells a bot which snake it is.
  bool needs_id() const { return !is_conversation(); }
};

// A ruleset's bot protocol, for the snakes of one match.
class Wire {
 public:
  virtual ~Wire() = default;

  // Replaces `input` with the bytes that the bot in `seat` reads. A protocol of one form ignores
  // `dialect`.
  virtual void write_input(const Position& position, Seat seat, Dialect dialect,
                           std::string& input) const = 0;
  // For the inputs that follow.
  virtual void hear(const Talk& /*talk*/) {}

  // Whether every living bot of one dialect reads the same bytes, which then need writing only
  // once.
  virtual bool is_same_for_all(const Position& position) const = 0;
  // The ID under which `reader` sees the snake in `seat`.
  virtual SnakeId id_seen_by(Seat reader, Seat seat) const = 0;
  // What the owner of that seat should know about its ID, if anything.
  virtual std::optional<Message> warning(Seat seat) const = 0;
};

}  // namespace snakepit
