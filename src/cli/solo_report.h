#pragma once

#include <cstdint>
#include <string>

#include "arcade/saves/map_shelf.h"
#include "arcade/solo/game.h"

// Maps and single-player games, for scripts and for standard error.
namespace snakepit {

// Also writes its notes and errors to standard error, as FILE:LINE:COLUMN.
solo::LoadedMap load_and_report(const saves::ShelvedMap& map);

std::string map_json(const solo::LoadedMap& loaded, const std::string& file);
std::string game_json(const solo::Game& game, std::uint64_t seed);

}  // namespace snakepit
