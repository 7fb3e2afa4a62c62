#pragma once

#include "match/player.h"
#include "match/replay.h"

namespace snakepit {

inline constexpr std::size_t kMaxLogBytesInMatch = 2 * kMegabyte;  // for each bot

enum class Logs : bool { drop, keep };

// Plays one match, a tick at a time. Bots move one after another, so each has a whole core.
class Match {
 public:
  Match(MatchSetup setup, Players players, Logs logs);
  // With the entrants' names in the replay.
  Match(const MatchSetup& setup, std::span<const Entrant> entrants, const Sandbox* sandbox,
        RunnerKind runner, Logs logs);

  bool is_over() const { return replay_.setup.is_over(position_); }
  void play_tick();
  // Plays what is left.
  Replay finish();

  // So far. It has no ending yet.
  const Replay& replay() const { return replay_; }

 private:
  std::optional<Move> ask(Seat seat);
  void keep_log(Seat seat, std::string log);

  Replay replay_;
  Position position_;
  Players players_;
  std::unique_ptr<Wire> wire_;
  std::vector<std::size_t> log_room_;
  std::time_t start_time_;
  std::string input_;
};

}  // namespace snakepit
