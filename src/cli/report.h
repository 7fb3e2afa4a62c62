#pragma once

#include <string>
#include <vector>

#include "replay/replay.h"

// Results, for a person to read.
namespace snakepit {

// The faults and deaths of the tick after `before`, a sentence each.
std::vector<std::string> events_of(const Replay& replay, const Position& before,
                                   const Answers& answers);

// A note in place of a log that the replay lacks. None if it holds whatever the bot logged then.
std::optional<std::string> why_no_log(const BotNotes& notes, int tick);

void print_result(const Replay& replay);

// Sums up many games between the same bots.
class SeriesReport {
 public:
  void add(const Replay& replay);
  void print() const;

 private:
  struct Tally {
    std::string label;
    std::size_t wins = 0;
    std::size_t survivals = 0;
    std::size_t faults = 0;
    double scores = 0;
    double ranks = 0;
    std::string first_fault;
  };

  std::string title_;
  std::size_t games_ = 0;
  std::vector<Tally> seats_;
};

}  // namespace snakepit
