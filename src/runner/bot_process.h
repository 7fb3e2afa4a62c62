#pragma once

#include <cstdint>

#include "runner/move_meter.h"
#include "sandbox/pipe.h"
#include "sandbox/runtime/mailbox.h"

namespace snakepit {

inline constexpr int kPollMilliseconds = 5;
inline constexpr mode_t kWriteOnly = 0222;

// All that we saw of one move.
struct Observation {
  std::string output;
  std::string log;
  bool log_overflowed = false;
  Duration cpu{};
  Duration waited{};  // asleep or for a core; measured only in a slow move
  Stop stop = Stop::none;
  std::optional<Process::Exit> exit;  // none if the process has rewound and waits for the next move
  runtime::Mailbox mailbox{};         // the bot's word only
};

// One process of a bot, and the lines to it. It starts with the first run.
class BotProcess {
 public:
  BotProcess(const BotEnvironment& environment, RunnerKind kind);

  // A move is begun and then finished, again and again for as long as the process has not exited.
  void begin(std::string_view input, std::time_t game_time);
  Observation finish();

 private:
  enum class Event : std::uint8_t { none, rewound, exited };

  void give_input(std::string_view input);
  void start();
  bool is_due_a_look() const;
  void collect(Observation& seen);
  bool is_rewound() const;
  Event wait_for_end(int milliseconds);
  Event wait();
  Event wait_for_slow_move(Stop& stop);

  const BotEnvironment& environment_;
  RunnerKind kind_;
  Descriptor input_ = memory_file();
  Capture output_;
  Capture log_;
  std::optional<SharedMemory> mailbox_;
  std::optional<Pipe> go_;
  Descriptor done_;
  Descriptor ends_;  // an epoll of the two ways in which a move can end
  Duration earlier_cpu_{};
  Duration cpu_at_look_{};  // the last at its pipes and its folder
  std::optional<Process> process_;
  std::optional<Watchdog::Guard> guard_;
};

}  // namespace snakepit
