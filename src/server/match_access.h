#pragma once

#include "server/route.h"

// Who may see and do what with a match. Anyone with an account may watch it. A bot's logs, folder
// and fault messages are for its owner and teachers.
namespace snakepit::server {

// These throw an HttpError.
store::StoredMatch stored_match(const Call& call, store::MatchId id);
void require_control(const Call& call, const store::StoredMatch& match);
// Without what the caller may not see.
Replay visible_replay(const Call& call, const store::StoredMatch& match);

// The seat in the query, or else the caller's first, or else the first of all.
FilmView view_for(const Call& call, const store::Plan& plan);

// The position after the body's "tick", in a match that is done.
Position position_in(const Replay& replay, const JsonField& body);

}  // namespace snakepit::server
