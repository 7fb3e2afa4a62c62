#pragma once

#include <cstdint>

#include "rating/ratings.h"
#include "store/database.h"
#include "store/plan.h"

// The ladder's games, and its ratings over time. Both belong to one set of rules and settings.
namespace snakepit::store {

struct LadderGame {
  MatchId match = 0;
  std::vector<std::string> players;  // by seat: "@house" or "ID:VERSION"
  GameResult result;                 // in which a player is a seat
};

void add_ladder_game(const Connection& db, const Rules& rules, const LadderGame& game);
// With its match and replay.
void drop_ladder_game(const Connection& db, MatchId match);
// Oldest first.
std::vector<LadderGame> ladder_games(const Connection& db, const Rules& rules);

struct PastRating {
  int version = 0;
  int games = 0;
  std::int64_t at = 0;
  Rating rating;
};

// Replaces one of the same version from within the same ten games.
void note_rating(const Connection& db, const Rules& rules, std::string_view bot,
                 const PastRating& past);
// The latest few hundred, oldest first.
std::vector<PastRating> rating_history(const Connection& db, const Rules& rules,
                                       std::string_view bot);

}  // namespace snakepit::store
