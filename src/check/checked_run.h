#pragma once

#include <set>

#include "check/checked_build.h"
#include "check/runtime/notes.h"
#include "check/trial_games.h"

namespace snakepit {

// Something that the run-time checks saw, the first time at its place.
struct Sighting {
  checking::Event event;
  When when;
  int line = 0;
  bool is_in_library = false;  // in a header's code, which that line has called

  std::string name() const;
};

struct CheckedRun {
  std::vector<Sighting> sightings;  // in the order in which they came
  std::set<When> made;
  std::map<When, std::string> outputs;  // of the moves that ran to their end
};

// Makes the games' moves again with a checked build, for a few seconds, or else those that `like`
// made.
CheckedRun run_checked(const Sandbox& sandbox, const Rules& rules, const Program& program,
                       SnakeId id, Fill fill, const TrialGames& games,
                       const BeforeWork& before_work, const CheckedRun* like = nullptr);

}  // namespace snakepit
