#pragma once

#include "server/games.h"

namespace snakepit::server {

// The example game that a visitor sees, one for each ruleset.
class Demos {
 public:
  Demos(Facilities& facilities, Games& games) : facilities_(facilities), games_(games) {}

  // It is played when it is first asked for.
  std::shared_ptr<LiveGame> of(const Ruleset& ruleset);

 private:
  Facilities& facilities_;
  Games& games_;
  std::mutex mutex_;
  std::map<const Ruleset*, std::shared_ptr<LiveGame>> demos_;
};

}  // namespace snakepit::server
