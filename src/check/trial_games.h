#pragma once

#include <cstdint>
#include <functional>

#include "check/finding.h"
#include "match/match.h"

namespace snakepit {

// Called before each piece of work. It may wait for a core, or throw to abandon the check.
enum class Work : bool { move, build };
using BeforeWork = std::function<void(Work)>;

// A move of the graded build, with all that it takes to make it again.
struct PlayedMove {
  When when;
  std::string input;
  std::time_t game_time;
  std::string output;
  bool has_faulted;
};

// The bot has the first seat.
struct TrialGames {
  std::vector<Replay> replays;
  std::vector<PlayedMove> moves;
};

// Against house bots, with the seeds from `seed` on, until the bot has used a few seconds.
TrialGames play_trial_games(const Sandbox& sandbox, const Rules& rules, const Entrant& bot,
                            std::uint64_t seed, const BeforeWork& before_work);

// The first move that it does not make again for the same input, if one is found.
std::optional<When> first_unrepeated(const Sandbox& sandbox, const Rules& rules, const Entrant& bot,
                                     const TrialGames& games, const BeforeWork& before_work);

// Its first fault of each kind, and early deaths on the wall.
Findings findings_in_play(const TrialGames& games, const Entrant& bot);

}  // namespace snakepit
