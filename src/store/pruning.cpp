#include "store/pruning.h"

#include <map>
#include <queue>

namespace snakepit::store {
namespace {

const std::string& from_practice_replays() {
  static const std::string from =
      " FROM matches JOIN replays ON match = id WHERE kind IN ('game', 'trial', 'comparison')";
  return from;
}

struct Replays {
  std::int64_t bytes = 0;
  std::vector<std::pair<MatchId, std::int64_t>> newest_first;
};

}  // namespace

std::int64_t practice_replay_bytes(const Connection& db) {
  return db.number("SELECT sum(length(bytes))" + from_practice_replays());
}

std::vector<MatchId> replays_past_quota(const Connection& db, std::int64_t quota_bytes) {
  std::map<std::string, Replays> by_owner;
  std::int64_t total = 0;
  for (Query row = db.query("SELECT owner, id, length(bytes)" + from_practice_replays() +
                            " ORDER BY id DESC");
       row.next();) {
    Replays& own = by_owner[row.text(0)];
    own.newest_first.emplace_back(row.number(1), row.number(2));
    own.bytes += row.number(2);
    total += row.number(2);
  }
  if (total <= quota_bytes) return {};
  std::priority_queue<std::pair<std::int64_t, std::string>> largest;
  for (const auto& [owner, own] : by_owner) largest.emplace(own.bytes, owner);

  std::vector<MatchId> chosen;
  while (total > quota_bytes - quota_bytes / 10) {
    const auto [bytes, owner] = largest.top();
    largest.pop();
    auto& replays = by_owner[owner].newest_first;
    const auto [match, size] = replays.back();
    replays.pop_back();
    chosen.push_back(match);
    total -= size;
    if (!replays.empty()) largest.emplace(bytes - size, owner);
  }
  return chosen;
}

bool prune_replay(const Connection& db, MatchId match) {
  return db.run(
             "DELETE FROM replays WHERE match = ?1 AND NOT EXISTS (SELECT 1 FROM matches "
             "WHERE state = 'queued' AND json_extract(plan, '$.fork.match') = ?1)",
             match) > 0;
}

}  // namespace snakepit::store
