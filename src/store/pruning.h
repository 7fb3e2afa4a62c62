#pragma once

#include <cstdint>

#include "store/matches.h"

// Practice replays are those of games, trials and comparisons. Rated ones are never chosen here.
namespace snakepit::store {

std::int64_t practice_replay_bytes(const Connection& db);

// None within the quota. Past it, enough to come a tenth below: each time the oldest of whoever has
// most, so that one busy student does not cost the others theirs.
std::vector<MatchId> replays_past_quota(const Connection& db, std::int64_t quota_bytes);

// The match keeps its place and summary. A replay that a waiting game forks from stays.
// Returns whether it went.
bool prune_replay(const Connection& db, MatchId match);

}  // namespace snakepit::store
