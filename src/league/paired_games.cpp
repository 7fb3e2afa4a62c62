#include "league/paired_games.h"

#include <algorithm>

#include "core/parallel.h"

namespace snakepit {
namespace {

// Ends the games that are still to be played.
struct Decided : std::exception {};

}  // namespace

int points_in(const Replay& replay) {
  if (replay.setup.rules.ruleset->merit == nullptr) return replay.ending.scores[0];
  const Position last = replay.play_back();
  int halves = 0;
  for (Seat other = 1; other < last.snakes.size(); ++other) {
    const int own = merit_in(last, 0);
    halves += own > merit_in(last, other) ? 2 : own == merit_in(last, other) ? 1 : 0;
  }
  return 50 * halves / std::max(static_cast<int>(last.snakes.size()) - 1, 1);
}

Replay play_first_seat(const Rules& rules, std::uint64_t seed, const Entrant& first,
                       std::span<const Entrant> opponents, const PlayJob& play_job) {
  std::vector<Entrant> entrants{first};
  entrants.insert(entrants.end(), opponents.begin(), opponents.end());
  MatchSetup setup = MatchSetup::fresh(rules, ids_of(entrants), seed);
  if (rules.ruleset->merit == nullptr) setup.focus = 0;
  return play_job(Job::whole(std::move(setup), std::move(entrants)));
}

PlayedPair play_pair(const Pairing& pairing, const PlayJob& play_job) {
  const auto play = [&](const Entrant& first) {
    return play_first_seat(pairing.rules, pairing.seed, first, pairing.opponents, play_job);
  };
  return {play(pairing.newer), play(pairing.older)};
}

void PairedGames::play(std::size_t jobs,
                       const std::function<PlayedPair(std::size_t)>& play_numbered,
                       const std::function<bool()>& goes_on) {
  try {
    map_in_order(most_pairs_, jobs, play_numbered, [&](PlayedPair played) {
      const std::uint64_t seed = played.newer.setup.start.seed;
      comparison_.add({seed, points_in(played.newer), points_in(played.older)});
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
