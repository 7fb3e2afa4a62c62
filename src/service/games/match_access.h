#pragma once

#include <cstdint>
#include "service/common/host.h"
#include "store/matches.h"

// Who may see and do what with a match. Anyone with an account may watch it, unless its seed is
// held back. A bot's logs, folder and fault messages are for its owner and those who look after
// them.
namespace snakepit::service {

// These throw a Refusal.
store::StoredMatch stored_match(Host& host, const Caller& caller, store::MatchId id);
bool may_look_into(const Caller& caller, const store::PlannedSeat& seat);
void require_control(const Caller& caller, const store::StoredMatch& match);
// Once the assignment's marks are published, and the student can hand in no more.
bool shows_marking_games(const store::Connection& db, std::int64_t id, const Caller& student);
// Without what the caller may not see.
Replay visible_replay(Host& host, const Caller& caller, const store::StoredMatch& match);

// The position after the body's "tick", in a match that is done.
Position position_in(const Replay& replay, const JsonField& body);

}  // namespace snakepit::service
