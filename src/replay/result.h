#pragma once

#include <string>

#include "replay/replay.h"

// A match's result and frames as the JSON of docs/cli.md, each on one line.
namespace snakepit {

std::string result_json(const Replay& replay);

// `answers` is null for the last frame.
std::string frame_json(const Rules& rules, const Position& position, const Answers* answers);

}  // namespace snakepit
