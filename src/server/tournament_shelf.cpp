#include "server/tournament_shelf.h"

namespace snakepit::server {
namespace {

std::shared_ptr<const FinishedTournament> read_and_rate(const store::Connection& db,
                                                        store::TournamentId id) {
  std::vector<store::MatchId> matches;
  league::Results results = store::tournament_results(db, id, matches);
  std::vector<league::Standing> standings =
      league::standings_of(results.contestants.size(), results.games);
  return std::make_shared<const FinishedTournament>(
      FinishedTournament{std::move(matches), std::move(results), std::move(standings)});
}

}  // namespace

std::shared_ptr<const FinishedTournament> TournamentShelf::get(
    const store::Connection& db, const store::StoredTournament& finished) {
  if (!finished.is_published) return read_and_rate(db, finished.id);
  const std::scoped_lock lock(mutex_);
  std::shared_ptr<const FinishedTournament>& kept = published_[finished.id];
  if (!kept) kept = read_and_rate(db, finished.id);
  return kept;
}

}  // namespace snakepit::server
