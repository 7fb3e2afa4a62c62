#pragma once

#include <filesystem>

#include "replay/replay.h"

// Games in the files of another engine that plays them.
namespace snakepit {

// None unless a ruleset knows the format. Throws InputError.
std::optional<Replay> read_foreign_game(std::string_view bytes);

// By its ending.
bool names_foreign_game(const std::filesystem::path& path);
// Throws InputError if the ruleset has no such format, or another kind of file would be lost.
void check_foreign_target(const std::filesystem::path& path, const Ruleset& ruleset);
std::string foreign_game_text(const Replay& replay);

}  // namespace snakepit
