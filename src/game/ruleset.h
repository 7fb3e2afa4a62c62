#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "game/position.h"
#include "game/settings.h"
#include "game/wire.h"

namespace snakepit {

inline constexpr std::size_t kMaxSeats = 32;  // in any ruleset

// What the stages of one tick work on. `position.tick` already counts this tick.
struct Tick {
  struct Corpse {
    std::vector<Cell> body;
    int score = 0;
  };

  Position& position;
  const Settings& settings;
  std::span<const std::optional<Move>> answers;
  std::array<bool, kMaxSeats> stands_still{};
  std::vector<Corpse> corpses{};
};

using Stage = void (*)(Tick&);

struct CauseText {
  Label name;        // the English is what JSON holds
  Label obstacle{};  // completes "went left into", unless a snake is to blame or nothing is hit
};

// Those of `Cause`, and then a ruleset's own.
constexpr auto causes_with(auto... own) {
  return std::array{CauseText{{"wall", "撞墙"}, {"the wall", "墙"}},
                    CauseText{{"body", "撞到蛇身"}}, CauseText{{"head", "撞到蛇头"}},
                    CauseText{{"fault", "程序出错"}}, own...};
}
inline constexpr auto kCommonCauses = causes_with();

// How `Position::state` is stored.
struct StateFormat {
  std::span<const std::string_view> keys{};        // beside the usual ones of a position
  std::span<const std::string_view> snake_keys{};  // and of each of its snakes
  // After the food and the bodies. Fills in what a typed position leaves out, or throws InputError.
  void (*read)(const JsonField& root, Position&, const Settings&) = nullptr;
  void (*write)(const Position&, Json& root) = nullptr;
  std::vector<int> (*numbers)(const Position&) = nullptr;  // for a replay's fingerprint
};

struct Rules;
struct View;
struct ForeignGame;

// The files of another engine that plays this game. Readers give none for what is not theirs, and
// throw InputError for what is theirs and wrong.
struct ForeignFormats {
  std::optional<ForeignGame> (*read_start)(const JsonField& root) = nullptr;
  std::optional<ForeignGame> (*read_game)(std::string_view text) = nullptr;
  // `inputs` has a bot's for each position up to `last`.
  std::string (*write_game)(std::span<const std::string> inputs, const Position& last) = nullptr;
  std::string_view (*brought_id)(const Position&, Seat) = nullptr;  // empty if it has none
};

// A built-in bot. Like any other it keeps nothing between moves, and knows only its input.
struct HouseBot {
  std::string_view name;
  std::string_view summary;
  Move (*answer)(const Rules&, std::string_view input, SnakeId own, Random);
};

// The source of a bot for students to read, written for the first of `kExampleIds`.
struct Example {
  std::string_view name;
  std::string_view (*text)();
};

// A game, as data. docs/new-ruleset.md goes through it.
struct Ruleset {
  std::string_view name;
  std::size_t max_snakes;
  std::size_t usual_snakes = max_snakes;  // at most, at a table whose size nobody has chosen
  Settings (*defaults)();
  std::span<const Setting> settings;
  void (*check_settings)(const Settings&) = nullptr;  // for what no single setting's range can say

  BoardSize (*board)(const Settings&);
  void (*set_up)(Position&, const Settings&);
  std::span<const Stage> stages;
  std::span<const CauseText> causes = kCommonCauses;
  bool (*has_ended)(const Position&) = [](const Position& now) { return !anyone_alive(now); };
  int (*merit)(const Position&, Seat) = nullptr;     // what ranks snakes, where the score does not
  bool (*has_won)(const Position&, Seat) = nullptr;  // where not all who rank first have
  bool may_wrap = false;                             // a body may cross the board's edge
  StateFormat state{};
  ForeignFormats formats{};
  Drawing drawing{};

  std::unique_ptr<Wire> (*make_wire)(std::span<const SnakeId>, const Settings&);
  AnswerFormat answers{};
  int clock_factor = 10;   // a move may take this many times its CPU time by the clock
  bool has_folder = true;  // in which a bot may write files

  std::span<const HouseBot> house_bots;  // at least one, and the weakest first
  // Only for `kFeedingBots`.
  View (*read_input)(std::string_view input, SnakeId reader, const Settings&) = nullptr;

  std::span<const Example> examples{};              // they play the example game
  std::string_view starter{};                       // the one to start from
  std::vector<int> (*id_codes)(SnakeId) = nullptr;  // numbers that a source may hold for an ID
  // Words in lower case, of which the source of a bot for this game has a few.
  std::array<std::string_view, 6> marks{};
  int least_marks = 1;
  Label input_form{};  // completes "gives a bot"; with it, `corner_probes` must fit the game
  // The ruleset in whose place new courses are offered this one. Their sources have the same words.
  std::string_view replaces{};

  // Only if its input has dialects: typed positions in which the last snake has this ID, and a move
  // that any bot finds if it reads them rightly.
  std::vector<std::string> (*dialect_probes)(SnakeId) = nullptr;

  const CauseText& text_of(Cause cause) const { return causes[static_cast<std::size_t>(cause)]; }
  // `wanted` is without the "@". Throws InputError if there is none such.
  const HouseBot& house_bot(std::string_view wanted) const;
  // For a field that the arena fills: that one, or the weakest in a game that has none such.
  const HouseBot& house_bot_like(std::string_view wanted) const;
};

// The standard one first. rulesets/list.cpp defines it.
std::span<const Ruleset* const> all_rulesets();
// Null if there is none of that name.
const Ruleset* find_ruleset(std::string_view name);

// A ruleset with the settings in force.
struct Rules {
  const Ruleset* ruleset;
  Settings settings;

  // Throws InputError if there is no such ruleset.
  static Rules named(std::string_view name);
  static Rules standard();

  void set(std::string_view name, std::string_view value);
  // Throws InputError if the settings do not fit together.
  void check() const {
    if (ruleset->check_settings) ruleset->check_settings(settings);
  }
  void check_snake_count(std::size_t count) const;

  std::unique_ptr<Wire> wire(std::span<const SnakeId> ids) const {
    return ruleset->make_wire(ids, settings);
  }

  // With no snakes and no food.
  Position empty_position() const;
  Position start(std::span<const SnakeId> ids, std::uint64_t seed) const;
  void play_tick(Position& position, std::span<const std::optional<Move>> answers) const;
  Position after(Position position, const Answers& answers) const {
    play_tick(position, answers);
    return position;
  }

  friend bool operator==(const Rules&, const Rules&) = default;
};

struct ForeignGame {
  Rules rules;
  Position start;
  std::vector<std::string> names{};
  std::vector<Answers> answers{};
  std::vector<std::pair<int, Seat>> guessed{};  // the ticks of moves that its file leaves open
};

}  // namespace snakepit
