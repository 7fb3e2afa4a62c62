#include "league/paired_games.h"

#include <algorithm>

#include "core/parallel.h"

namespace snakepit {
namespace {

// Ends the games that are still to be played.
struct Decided : std::exception {};

}  // namespace

PlayedPair play_pair(const Pairing& pairing, const PlayJob& play_job) {
  const auto play = [&](const Entrant& first) {
    std::vector<Entrant> entrants{first};
    entrants.insert(entrants.end(), pairing.opponents.begin(), pairing.opponents.end());
    MatchSetup setup = MatchSetup::fresh(pairing.rules, ids_of(entrants), pairing.seed);
    setup.focus = 0;
    return play_job(Job::whole(std::move(setup), std::move(entrants)));
  };
  return {play(pairing.newer), play(pairing.older)};
}

void PairedGames::play(std::size_t jobs,
                       const std::function<PlayedPair(std::size_t)>& play_numbered,
                       const std::function<bool()>& goes_on) {
  try {
    map_in_order(most_pairs_, jobs, play_numbered, [&](PlayedPair played) {
      const std::uint64_t seed = played.newer.setup.start.seed;
      comparison_.add({seed, played.newer.ending.scores[0], played.older.ending.scores[0]});
      kept_.emplace(seed, std::move(played));
      std::erase_if(kept_, [&](const auto& each) {
        return std::ranges::count(comparison_.widest(), each.first, &Comparison::Pair::seed) == 0;
      });
      if (!goes_on() || comparison_.is_over()) throw Decided();
    });
  } catch (const Decided&) {
    return;
  }
}

}  // namespace snakepit
