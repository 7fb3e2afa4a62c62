#pragma once

#include <cstdint>

#include <map>
#include "rating/standings.h"
#include "store/ladder.h"

namespace snakepit::service {

// The ladder of one ruleset at one moment: the active versions and the house bots, rated by their
// games with each other.
struct LadderTable {
  Rules rules;
  std::vector<store::PlannedSeat> players{};
  std::vector<std::int64_t> uploaded{};  // by player
  std::vector<store::MatchId> matches{};
  std::vector<GameResult> games{};  // newest first, without versions that have retired
  std::vector<Standing> standings{};
  std::map<std::string, std::size_t> places{};  // in the standings, by key

  // Takes out of `played` the games that are no longer among any player's latest few hundred, and
  // lists them in `outdated`. Ratings are fitted only if the games differ from `before`.
  static LadderTable of(const store::Connection& db, const Rules& rules,
                        std::vector<store::LadderGame>& played,
                        std::vector<store::MatchId>& outdated, const LadderTable& before);

  // Null if that version is not here yet.
  const Standing* standing_of(const std::string& key) const;
};

// "@house" or "ID:VERSION".
std::string ladder_key(const store::PlannedSeat& seat);
// "@house" or the account.
std::string ladder_name(const store::PlannedSeat& seat);

}  // namespace snakepit::service
