#pragma once

#include <filesystem>

#include "cli/command.h"
#include "match/player.h"

namespace snakepit {

// Asks the bot for its move in each position that its author has kept in that folder, and reports.
// A server may be using the folder meanwhile. Throws InputError if there is no position.
Status run_kept_tests(const std::filesystem::path& data, const Ruleset& ruleset, const Entrant& bot,
                      const Sandbox* sandbox, bool as_json);

}  // namespace snakepit
