#pragma once

#include "bench.h"
#include "sandbox/pipe.h"

namespace snakepit::bench {

inline Descriptor file_holding(std::string_view bytes) {
  Descriptor file = memory_file();
  checked(pwrite(file.get(), bytes.data(), bytes.size(), 0), "write an input");
  return file;
}

class SpawnedPlayer : public Player {
 public:
  SpawnedPlayer(std::vector<std::string> command, SnakeId id)
      : command_(std::move(command)), environment_{"SNAKEPIT_ID=" + id.text()} {}

  Outcome move(const Turn& turn) override {
    Outcome outcome;
    outcome.output = Spawned(command_, environment_, file_holding(turn.input).get()).finish();
    return outcome;
  }
  Report end() override { return {"spawned"}; }

 private:
  std::vector<std::string> command_;
  std::vector<std::string> environment_;
};

}  // namespace snakepit::bench
