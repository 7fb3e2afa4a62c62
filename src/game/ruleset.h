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

// A game, as data: its settings, its start, the stages of a tick in order, and its bot protocol.
struct Ruleset {
  std::string_view name;
  std::size_t max_snakes;
  Settings defaults;
  std::span<const Setting> settings;
  void (*check_settings)(const Settings&);  // for what no single setting's range can say
  void (*set_up)(Position&, const Settings&);
  // Fills in what a typed position leaves out. Throws InputError if it has what this game has not.
  void (*fit)(Position&, const Settings&);
  std::span<const Stage> stages;
  std::size_t causes;  // it can have this many of the first causes of death

  std::unique_ptr<Wire> (*make_wire)(std::span<const SnakeId>, const Settings&);
  View (*read_input)(std::string_view input, SnakeId reader, const Settings&);
  int clock_factor;          // a move may take this many times its CPU time by the clock
  std::size_t memory_bytes;  // that a bot may print after its answer's line, and then reads again

  // Files in examples/: the one to start from, and those of the example game.
  std::string_view starter;
  std::array<std::string_view, 3> examples;
  // Words in lower case, of which the source of a bot for this game has a few.
  std::array<std::string_view, 6> marks;
  int least_marks;

  // Only if its input has dialects: typed positions in which the last snake has this ID, and a move
  // that any bot finds if it reads them rightly.
  std::vector<std::string> (*dialect_probes)(SnakeId) = nullptr;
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
  void check() const { ruleset->check_settings(settings); }
  void check_snake_count(std::size_t count) const;

  std::unique_ptr<Wire> wire(std::span<const SnakeId> ids) const {
    return ruleset->make_wire(ids, settings);
  }
  View view(std::string_view input, SnakeId reader) const {
    return ruleset->read_input(input, reader, settings);
  }

  Position start(std::span<const SnakeId> ids, std::uint64_t seed) const;
  void play_tick(Position& position, std::span<const std::optional<Move>> answers) const;
  Position after(Position position, const Answers& answers) const {
    play_tick(position, answers);
    return position;
  }

  friend bool operator==(const Rules&, const Rules&) = default;
};

}  // namespace snakepit
