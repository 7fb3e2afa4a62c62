#pragma once

#include <cstdint>

#include "runner/move_meter.h"
#include "sandbox/pipe.h"
#include "sandbox/runtime/mailbox.h"

namespace snakepit {

// All that we saw of one move.
struct Observation {
  std::string output;
  std::string log;
  bool log_overflowed = false;
  Duration cpu{};
  Stop stop = Stop::none;
  std::optional<Process::Exit> exit;  // none if the process has rewound and waits for the next move
  runtime::Mailbox mailbox{};         // the bot's word only
};

// One process of a bot, and the lines to it. It starts with the first run.
class BotProcess {
 public:
  BotProcess(const BotEnvironment& environment, RunnerKind kind);

  // May be called again for as long as the process has not exited.
  Observation run(std::string_view input, std::time_t game_time);

 private:
  enum class Event : std::uint8_t { none, rewound, exited };

  void give_input(std::string_view input);
  void start();
  Event wait(bool drain_streams);
  Event wait_for_slow_move(Stop& stop);
  void ask_where_it_is();

  const BotEnvironment& environment_;
  RunnerKind kind_;
  Descriptor input_ = memory_file();
  std::size_t input_bytes_ = 0;
  Capture output_;
  Capture log_;
  std::optional<SharedMemory> mailbox_;
  std::optional<Pipe> go_;
  std::optional<Pipe> done_;
  Duration earlier_cpu_{};
  std::optional<Process> process_;
  std::optional<Watchdog::Guard> guard_;
};

}  // namespace snakepit
