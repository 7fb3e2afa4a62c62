#pragma once

#include <cstdint>
#include <ctime>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runner/fault.h"
#include "sandbox/shared_memory.h"
#include "toolchain/program.h"

namespace snakepit {

// Of one move's log; more is dropped. The lines that start with "@draw" have their own room.
inline constexpr std::size_t kMaxLogTextBytes = 4 * kKilobyte;
inline constexpr std::size_t kMaxDrawingBytes = 32 * kKilobyte;
inline constexpr std::size_t kMaxLogBytes = kMaxLogTextBytes + kMaxDrawingBytes;

inline constexpr std::size_t kMaxOutputBytes = 64 * kKilobyte;  // a move; more is a fault
inline constexpr std::size_t kMaxFolderBytes = kMegabyte;
inline constexpr std::size_t kMaxFolderFiles = 100;
inline constexpr std::size_t kMaxStackBytes = 64 * kMegabyte;

inline constexpr std::size_t kMaxThreads = 64;
inline constexpr std::chrono::milliseconds kQuickMove(1);

struct Limits {
  std::chrono::milliseconds cpu;
  std::size_t memory_bytes;
  int clock_factor = 10;  // a run that sleeps or blocks may take this many times `cpu`
  std::size_t output_bytes = kMaxOutputBytes;
  bool has_folder = true;
};

// One run of a program, from the start of `main` to its exit.
struct Outcome {
  std::string output;
  std::string log;  // valid UTF-8
  Duration cpu{};
  std::optional<Fault> broken_limit;  // a fault whatever it printed
  std::optional<Fault> crash;  // a fault only if it printed no answer, and then the better story
  bool is_log_cut = false;
  int exit_status = 0;
  int reruns = 0;  // after timeouts that the host may have caused
};

enum class RunnerKind : std::uint8_t {
  rewind,      // one process, put back after each run; falls back to `fresh` where it cannot be
  fresh,       // a new process for each run
  persistent,  // one process, which reads an input and writes a line for each run
};
inline constexpr std::array<std::string_view, 3> kRunnerNames{"rewind", "fresh", "persistent"};

// Runs a program again and again, in one folder that lasts.
// One thread uses it at a time, and each that has must outlive it. An exception is the host's
// failure, never the program's.
class Runner {
 public:
  virtual ~Runner() = default;

  // `game_time` is what time() returns, in a program that we compiled.
  virtual Outcome run(std::string_view input, std::time_t game_time) = 0;

  // Sets a run going, if it is likely to be quick. If so, `run` must follow with the same.
  // A whole table of quick bots then costs one switch between processes for each, and not two.
  virtual bool begin_if_quick(std::string_view /*input*/, std::time_t /*game_time*/) {
    return false;
  }

  // What the last run left in the folder.
  virtual Files files() const = 0;
  // Before the first run.
  virtual void put_files(const Files& files) = 0;

  // Gives back what it can of its memory, before a long wait.
  virtual void rest() {}

  // The last run's answer was of no use, so the program may be out of step with its inputs.
  virtual void start_anew() {}
  // The one that the next run will use.
  virtual RunnerKind kind() const = 0;
  // Empty unless `rewind` had to give up on a program that we compiled.
  virtual std::string fallback_reason() const { return ""; }
};

struct RunnerSetup {
  const Sandbox& sandbox;
  const Program& program;
  Limits limits;
  std::vector<std::string> environment;
  // For the instruments of a build that has some. `rewind` does not hand it over.
  const SharedMemory* notes = nullptr;
  bool persists = false;  // whatever kind is asked for
};

std::unique_ptr<Runner> make_runner(RunnerKind kind, RunnerSetup setup);

}  // namespace snakepit
