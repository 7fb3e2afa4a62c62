#pragma once

#include <cstdint>
#include "course/milestones.h"
#include "service/games/game_queue.h"
#include "service/games/planned_match.h"

namespace snakepit::service {

// One version, alone or against one house bot, to the game's end.
struct MilestoneGame {
  store::Plan plan;
  Replay replay;
  GameResult result;
};

// Every bot gets the same seeds from one `secret`.
class MilestoneTable {
 public:
  MilestoneTable(Host& host, GameQueue& games, const Rules& rules, const store::PlannedSeat& seat,
                 const std::string& against, std::int64_t secret);

  // A game with a timeout is played once more, since a busy host can cause one.
  MilestoneGame play(std::size_t number, const std::function<bool()>& is_wanted) const;

 private:
  GameQueue& games_;
  store::Plan plan_;
  std::vector<Entrant> entrants_;
  std::int64_t secret_;
};

}  // namespace snakepit::service
