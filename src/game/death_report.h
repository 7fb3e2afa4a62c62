#pragma once

#include <cstdint>
#include <string>

#include "game/ruleset.h"

namespace snakepit {

// What a snake did on a tick, as its owner would put it.
enum class Act : std::uint8_t { went_on, turned, reversed, lacked_shield, faulted };

inline constexpr std::array<std::string_view, 5> kActNames{"went_on", "turned", "reversed",
                                                           "lacked_shield", "faulted"};

// For an answer that did not raise a shield.
Act act_of(const Position& before, Seat seat, std::optional<Move> answer);

// Whether the snake in `seat` would outlive this tick with `move`, all other answers unchanged.
bool survives(const Rules& rules, const Position& before, Answers answers, Seat seat, Move move);

// Says how the snake in `seat` died on the tick after `before`, and which other answers would have
// saved it: "Tick 57: turned up into the body of 2012202634. Left was free."
// Empty if it did not die on that tick.
std::string death_report(const Rules& rules, const Position& before, const Answers& answers,
                         Seat seat);

}  // namespace snakepit
