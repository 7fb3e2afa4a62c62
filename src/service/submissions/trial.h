#pragma once

#include "replay/replay.h"
#include "service/common/host.h"
#include "store/plan.h"

namespace snakepit::service {

// The short game that follows an upload, and what its owner should be told.
struct Trial {
  store::Plan plan;
  Replay replay;
  std::vector<Message> warnings;
};

Trial play_trial(Host& host, const Rules& rules, const store::PlannedSeat& seat,
                 const Source& source);

}  // namespace snakepit::service
