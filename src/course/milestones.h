#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>

#include <cstdint>
#include "game/ruleset.h"
#include "rating/game_result.h"

// Things that a bot can do whatever its classmates do, and how many games it takes to be sure.
namespace snakepit {

enum class Goal : std::uint8_t { no_faults, lives, scores, beats };

struct Milestone {
  Goal goal = Goal::no_faults;
  int amount = 0;       // the ticks to live, or the points to score
  std::string against;  // a house bot's name, or empty to play alone
  int percent = 100;    // of the games
  int points = 0;

  // The bot has the first seat.
  bool holds_in(const GameResult& game) const;
};

// Throws InputError for one that cannot be met under these rules.
Milestone read_milestone(const JsonField& field, const Rules& rules);
Json milestone_json(const Milestone& milestone);

// A verdict is sought after each of these numbers of games. docs/marks.md has the method.
inline constexpr std::array<std::size_t, 5> kLooks{20, 50, 100, 200, 400};

struct Judgement {
  std::size_t games = 0;
  std::size_t successes = 0;
  bool is_met = false;
  bool is_close = false;  // the last look was not sure, so the plain count decided
};

// By the plain count of all the games.
Judgement tally(const Milestone& milestone, std::span<const GameResult> games);
// None if it takes more games. Further games never change a verdict.
std::optional<Judgement> judge(const Milestone& milestone, std::span<const GameResult> games);

Json judgement_json(const Judgement& judgement);

}  // namespace snakepit
