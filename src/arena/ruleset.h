#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "arena/position.h"
#include "arena/settings.h"
#include "arena/wire.h"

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
  std::span<const Stage> stages;
  std::unique_ptr<Wire> (*make_wire)(std::span<const SnakeId>);
  View (*read_input)(std::string_view input, SnakeId reader);
};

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

  Position start(std::span<const SnakeId> ids, std::uint64_t seed) const;
  void play_tick(Position& position, std::span<const std::optional<Move>> answers) const;
  Position after(Position position, const Answers& answers) const {
    play_tick(position, answers);
    return position;
  }

  friend bool operator==(const Rules&, const Rules&) = default;
};

}  // namespace snakepit
