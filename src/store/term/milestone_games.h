#pragma once

#include <cstdint>
#include "rating/game_result.h"
#include "store/database.h"
#include "store/plan.h"

// The games by which a version's milestones are judged, and its progress on other seeds.
namespace snakepit::store {

// One version's games against one opponent, on an assignment's held-back seeds. Each is played
// once, however often the class is marked.
struct Series {
  std::string account;
  int version = 0;
  std::int64_t assignment = 0;
  std::string key;  // stands for the rules and the opponent
  std::vector<MatchId> matches{};
  std::vector<GameResult> games{};
};

void load_games(const Connection& db, Series& series);
void add_series_game(const Connection& db, const Series& series, std::size_t number, MatchId match,
                     const GameResult& result);
// 0 if the match is in no series.
std::int64_t assignment_of_match(const Connection& db, MatchId match);

// JSON. `key` stands for the rules and the milestones. Empty if there is none.
std::string progress_of(const Connection& db, std::string_view account, int version,
                        std::string_view key);
void set_progress(const Connection& db, std::string_view account, int version, std::string_view key,
                  std::string_view progress);

}  // namespace snakepit::store
