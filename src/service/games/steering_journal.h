#pragma once

#include <filesystem>
#include <fstream>

#include "replay/replay.h"
#include "store/plan.h"

namespace snakepit::service {

// The answers of a steered game so far, so that it goes on from there after a restart. They are a
// line for each tick in a file beside the database, where each would wait for the disk.
class SteeringJournal {
 public:
  static std::filesystem::path path_of(const std::filesystem::path& database, store::MatchId id);

  SteeringJournal(const std::filesystem::path& path, std::size_t seats);

  // What an earlier run of the server had played.
  const std::vector<Answers>& earlier() const { return earlier_; }
  // A failure to write is no reason to stop the game.
  void append(const Answers& answers);

 private:
  std::vector<Answers> earlier_;
  std::ofstream file_;
};

}  // namespace snakepit::service
