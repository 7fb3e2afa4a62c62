#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "replay/replay.h"

namespace snakepit {

// A bot's place in the list of those that are rated together.
using PlayerIndex = std::size_t;

// How one bot did in one game.
struct SeatResult {
  PlayerIndex player = 0;
  int score = 0;
  int ticks = 0;  // those that it began alive
  std::int64_t cpu_us = 0;
  int faults = 0;
  std::optional<FaultKind> fault{};         // the last
  std::optional<std::string_view> death{};  // the name of a ruleset's cause
  std::optional<PlayerIndex> killer{};
  std::optional<int> merit{};  // where the ruleset ranks by something else than the score
  // The seats that have been left out of its game since, and how many of them placed better.
  int left_out = 0;
  int left_out_ahead = 0;

  int ranked_by() const { return merit.value_or(score); }

  friend bool operator==(const SeatResult&, const SeatResult&) = default;
};

// By seat.
using GameResult = std::vector<SeatResult>;

// `players` is by seat.
GameResult result_of(const Replay& replay, std::span<const PlayerIndex> players);

// 1 for the best. Equals share a place.
int place_in(const GameResult& game, const SeatResult& seat_result);

// As journals and the database store it. Reading throws InputError.
Json game_result_json(const GameResult& game);
GameResult read_game_result(const JsonField& field, std::size_t player_count);

}  // namespace snakepit
