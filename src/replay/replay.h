#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <set>
#include <string>

#include "game/ruleset.h"
#include "replay/folder_history.h"
#include "runner/fault.h"

namespace snakepit {

// What decides a match, the bots' answers aside.
struct MatchSetup {
  Rules rules;
  Position start;
  int last_tick = 0;
  std::optional<Seat> focus{};  // the match ends when this snake dies
  bool is_cut_short = false;    // it was stopped at `last_tick`, before its end

  // A whole game from the seed.
  static MatchSetup fresh(const Rules& rules, std::span<const SnakeId> ids, std::uint64_t seed);

  bool is_over(const Position& position) const;
  void cut_short(int tick);
};

// Ends the last log that a match keeps of a bot. Stored replays are known by these very words.
inline constexpr std::string_view kLogFullMark =
    "\n[the log ends here: it has reached the limit for one match]\n";

// What a bot did beside answering. Logs, folders and fault messages are private to its owner.
struct BotNotes {
  std::string name;
  std::string runner;
  std::string fallback_reason;
  Dialect dialect = Dialect::usual;
  std::chrono::microseconds cpu{};
  std::vector<int> move_cpu_us;     // to two figures, for each move
  std::map<int, Fault> faults;      // by tick
  std::map<int, std::string> logs;  // by tick
  bool is_log_dropped = false;      // whatever it logged, none of it is here
  FolderHistory folder;
  // In a game where bots speak. All of it is public, since the other bots were told.
  struct Said {
    int milliseconds = 0;
    std::string shout;
  };
  std::map<int, Said> said;  // by tick, unless it was quick and silent
  std::string looks;
  // In a match that forks another: who played before `name`, by the last tick of each, and the
  // ticks on which a person chose the move.
  std::map<int, std::string> earlier_names;
  std::set<int> forced_ticks;

  const std::string& name_on(int tick) const;
  // The mean and the longest.
  std::pair<double, double> milliseconds_a_move() const;
  bool is_log_full_before(int tick) const;
  // Leaves what anyone may know.
  void forget_private();
};

// What one living bot did on one tick.
struct SeatRecord {
  std::optional<Move> answer;
  std::optional<Fault> fault;
  std::chrono::microseconds cpu{};
  std::string log;
  std::optional<FolderChange> folder;
  bool folder_lost = false;
  std::string shout;
};

// By seat, and none for the dead.
using TickRecord = std::vector<std::optional<SeatRecord>>;

// How a match ended, kept so that playing its answers again can be checked against it.
struct Ending {
  int tick = 0;
  std::vector<int> scores;
  std::uint64_t fingerprint = 0;  // of the whole position

  static Ending of(const Position& position);

  friend bool operator==(const Ending&, const Ending&) = default;
};

// A match is a function of its setup and its answers. Everything else is worked out from them.
struct Replay {
  MatchSetup setup;
  std::vector<Answers> answers;
  Ending ending;
  std::vector<BotNotes> bots;
  std::string game_id{};  // only where web bots played, which tell their games apart by it

  static Replay unplayed(MatchSetup setup);

  int ticks_played() const { return setup.start.tick + static_cast<int>(answers.size()); }
  // Whether those who rank first have won.
  bool is_decided() const { return !setup.is_cut_short && !answers.empty(); }
  void append(TickRecord record);
  // Tells the wire what bots knew of each other after `tick`, in a game where they speak.
  void brief(Wire& wire, int tick) const;
  // The match as it stood after `tick`, with no ending. Throws InputError if it has no such tick.
  Replay until(int tick) const;

  // Visits each position with the answers given to it, and returns the last position, which has
  // none.
  Position play_back(const std::function<void(const Position&, const Answers&)>& visit = {}) const;
  // Throws InputError if the match has no such tick.
  Position position_at(int tick) const;
  // Empty if the answers are those of a whole match that ends as stored, else what differs.
  std::string mismatch() const;
};

}  // namespace snakepit
