#pragma once

#include "game/position_json.h"
#include "match/match.h"

namespace snakepit {

// What a bot does in one seat of a position, with these notes in its folder.
SeatRecord move_in(const SavedPosition& saved, Seat seat, const Entrant& bot,
                   const Sandbox* sandbox, const FolderChange& notes = {});

}  // namespace snakepit
