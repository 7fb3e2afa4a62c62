#pragma once

#include <variant>

#include "course/estimate.h"
#include "service/games/game_queue.h"

namespace snakepit::service {

// How long tournaments would take. A sample is played for as long as someone keeps asking, and then
// serves for some minutes, whatever the number of games or the grades.
class Estimates {
 public:
  Estimates(Host& host, GameQueue& games) : host_(host), games_(games) {}

  // {"is_pending"}, and then all of `Sample::estimate`. `name` stands for the bots that `claims`
  // gives.
  Json of(const Format& format, const std::string& name, std::function<Claims()> claims);

 private:
  using Clock = std::chrono::steady_clock;

  struct Entry {
    std::variant<std::monostate, Sample, Message> outcome;
    Clock::time_point asked;
    Clock::time_point ended;
  };

  void take_sample(const std::string& key, const Format& format,
                   const std::function<Claims()>& claims);
  std::size_t cores() const;

  Host& host_;
  GameQueue& games_;
  std::mutex mutex_;
  std::map<std::string, Entry> entries_;
  FairPool thread_{1, Priority::background};
};

}  // namespace snakepit::service
