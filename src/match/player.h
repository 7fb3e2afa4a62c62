#pragma once

#include <memory>
#include <string>
#include <variant>

#include "game/ruleset.h"
#include "runner/runner.h"
#include "toolchain/compiler.h"

namespace snakepit {

// All that a player gets on one tick.
struct Turn {
  std::string_view input;
  std::time_t game_time;
  Random random;  // for house bots; its own, for this seat and tick
};

// Whatever steers one snake for one match.
class Player {
 public:
  virtual ~Player() = default;

  // With the notes that it had, where a match goes on from another.
  virtual void begin(const Files& /*files*/) {}
  // Lets it think while others are asked, if that takes no core. If so, `move` must follow.
  virtual bool start_thinking(const Turn& /*turn*/) { return false; }
  virtual Outcome move(const Turn& turn) = 0;

  // After a move that was a fault.
  virtual void recover() {}
  // Gives back what it can of its memory, before a long wait.
  virtual void rest() {}

  // One that is elsewhere takes no core of ours, has looks, and is told of the start and the end.
  virtual bool is_remote() const { return false; }
  virtual std::string looks() { return ""; }
  enum class News : bool { start, end };
  virtual void tell(News /*news*/, std::string_view /*input*/) {}
  struct Report {
    std::string runner;  // "house", "hand", "http", or one of `kRunnerNames`
    std::string fallback_reason{};
  };
  // Lets go of its process, if it has one.
  virtual Report end() = 0;

  virtual Dialect dialect() const { return Dialect::usual; }
  // Its notes between ticks.
  virtual Files files() const { return {}; }
};

using Players = std::vector<std::unique_ptr<Player>>;

// A seat that a person steers. It gives no answer, and the caller of `Match::ask` fills one in.
struct ByHand {};

// A bot that can be entered in any number of matches.
struct Entrant {
  std::string name;
  SnakeId id;
  std::variant<const HouseBot*, Program, ByHand> bot;
  Dialect dialect = Dialect::usual;
  std::shared_ptr<const Source> source{};  // of a program, for a worker to build it from

  bool is_web_bot() const { return source && source->language == Language::url; }

  // Named after the source. Throws as the compiler does.
  static Entrant built(const Compiler& compiler, const Source& source, SnakeId id = {});
};

std::vector<SnakeId> ids_of(std::span<const Entrant> entrants);

// Whether it is a program that keeps its process, and so its memory, for the whole match.
bool persists(const Entrant& entrant, const Rules& rules);

// How the rules have a program run. It refers to the program.
RunnerSetup runner_setup(const Sandbox& sandbox, const Program& program, const Rules& rules,
                         SnakeId id);

// `sandbox` may be null if all are house bots. The players refer to it and to the entrants.
Players make_players(std::span<const Entrant> entrants, const Rules& rules, const Sandbox* sandbox,
                     RunnerKind runner);

}  // namespace snakepit
