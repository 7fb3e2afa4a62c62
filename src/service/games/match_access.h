#pragma once

#include "service/common/host.h"
#include "store/matches.h"

// Who may see and do what with a match. Anyone with an account may watch it. A bot's logs, folder
// and fault messages are for its owner and teachers.
namespace snakepit::service {

// These throw a Refusal.
store::StoredMatch stored_match(Host& host, const Caller& caller, store::MatchId id);
void require_control(const Caller& caller, const store::StoredMatch& match);
// Without what the caller may not see.
Replay visible_replay(Host& host, const Caller& caller, const store::StoredMatch& match);

// The position after the body's "tick", in a match that is done.
Position position_in(const Replay& replay, const JsonField& body);

}  // namespace snakepit::service
