#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "league/standings.h"
#include "store/tournaments.h"

namespace snakepit::server {

// All of a finished tournament that can no longer change. Its grades and its students' names can.
struct FinishedTournament {
  std::vector<store::MatchId> matches;  // by game
  league::Results results;
  std::vector<league::Standing> standings;
};

// Keeps the published tournaments rated, since a whole class asks for them at once.
class TournamentShelf {
 public:
  std::shared_ptr<const FinishedTournament> get(const store::Connection& db,
                                                const store::StoredTournament& finished);

 private:
  std::mutex mutex_;
  std::map<store::TournamentId, std::shared_ptr<const FinishedTournament>> published_;
};

}  // namespace snakepit::server
