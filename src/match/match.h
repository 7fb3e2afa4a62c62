#pragma once

#include "match/cores.h"
#include "match/helpers.h"
#include "match/player.h"
#include "replay/replay.h"

namespace snakepit {

inline constexpr std::size_t kMaxLogBytesInMatch = 2 * kMegabyte;  // for each bot

// Whether the replay gets the bots' logs and folders.
enum class Logs : bool { drop, keep };

// Plays one match, a tick at a time.
class Match {
 public:
  Match(MatchSetup setup, Players players, Logs logs);
  // With the entrants' names in the replay.
  Match(const MatchSetup& setup, std::span<const Entrant> entrants, const Sandbox* sandbox,
        RunnerKind runner, Logs logs);
  // Plays on from the end of `past`. Each player finds its seat's folder as it was then.
  Match(Replay past, Players players);

  void limit_log(Seat seat, std::size_t bytes) {
    rooms_[seat].log = std::min(rooms_[seat].log, bytes);
  }

  // Its bots then take turns with other games', and slow ones think at once on idle cores. Without
  // this they move one after another.
  void play_on(Cores::Lease& core) { core_ = &core; }

  bool is_over() const { return replay_.setup.is_over(position_); }
  void play_tick() { apply(ask()); }
  // The halves of a tick, for a caller that changes an answer in between.
  TickRecord ask();
  void apply(TickRecord record);

  // Makes this tick the last.
  void cut_short() { replay_.setup.cut_short(position_.tick); }
  // Plays what is left.
  Replay finish();

  // So far. It has no ending yet.
  const Replay& replay() const { return replay_; }
  const Position& position() const { return position_; }

 private:
  // The bytes that the replay will still take of one bot.
  struct Room {
    std::size_t log = 0;
    std::size_t folder = 0;
    Files last_folder{};
  };

  Match(Replay past, Players players, Logs logs);
  void write_inputs();
  Turn turn_of(Seat seat) const;
  void hold_core();
  void tell_remote(Player::News news);
  void ask_remote(TickRecord& record);
  void ask_at_once(std::span<const Seat> seats, std::size_t helpers, TickRecord& record);
  // Different seats may be asked on different threads.
  SeatRecord ask(Seat seat);
  std::string fit_log(Seat seat, std::string log);
  void note_folder(Seat seat, SeatRecord& record);

  Replay replay_;
  Position position_;
  Players players_;
  std::unique_ptr<Wire> wire_;
  Logs logs_;
  std::vector<Room> rooms_;
  std::vector<std::string> memories_;
  std::time_t start_time_;
  std::vector<std::string> inputs_;
  std::vector<Seat> remote_;
  bool has_told_start_ = false;
  Cores::Lease* core_ = nullptr;
  std::vector<Duration> last_cpu_;  // by seat
  std::unique_ptr<Helpers> helpers_;
};

}  // namespace snakepit
