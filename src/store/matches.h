#pragma once

#include <cstdint>

#include "store/database.h"
#include "store/plan.h"

// Matches, from when they are asked for.
namespace snakepit::store {

// A match under way stays `queued` here, so that it is played again after a restart.
enum class MatchState : std::uint8_t { queued, done, failed };
enum class MatchKind : std::uint8_t { game, trial, comparison, ladder, tournament, marking };

inline constexpr std::array<std::string_view, 6> kMatchKindNames{
    "game", "trial", "comparison", "ladder", "tournament", "marking"};

struct StoredMatch {
  MatchId id = 0;
  std::string owner;
  Plan plan;
  MatchState state = MatchState::queued;
  std::string outcome{};  // done: a summary as JSON; failed: the cause
  std::int64_t created = 0;
  MatchKind kind = MatchKind::game;
  bool is_pruned = false;  // done, but its replay has made room for others
};

MatchId add_match(const Connection& db, std::string_view owner, MatchKind kind, const Plan& plan);
void finish_match(const Connection& db, MatchId id, std::string_view summary,
                  std::string_view replay);
void fail_match(const Connection& db, MatchId id, std::string_view cause);

std::optional<StoredMatch> find_match(const Connection& db, MatchId id);
// None unless it is done, and not pruned.
std::optional<std::string> replay_bytes(const Connection& db, MatchId id);
// Newest first, and only of the kind `game`.
std::vector<StoredMatch> games_of(const Connection& db, std::string_view owner, MatchId before,
                                  int most);
std::vector<StoredMatch> queued_matches(const Connection& db);

}  // namespace snakepit::store
