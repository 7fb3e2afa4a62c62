#pragma once

#include <condition_variable>
#include <cstdint>
#include <thread>

#include "service/finals/broadcast.h"
#include "service/finals/programme.h"

namespace snakepit::service {

enum class Cue : std::uint8_t { next, back, pause, play, skip, faster, slower };
inline constexpr std::array<std::string_view, 7> kCueNames{"next", "back",   "pause", "play",
                                                           "skip", "faster", "slower"};

// All scenes and films of a final that is over, as JSON for the offline page.
std::string record_of_show(const store::Connection& db, const store::StoredFinal& stored);

// A final on the stage: its cursor, and the clock of the game on show. Safe to share between
// threads. It begins paused, where the database has it.
class LiveShow {
 public:
  LiveShow(store::Database& db, store::StoredFinal stored);
  LiveShow(const LiveShow&) = delete;
  LiveShow& operator=(const LiveShow&) = delete;
  ~LiveShow();

  const std::shared_ptr<Broadcast>& broadcast() const { return broadcast_; }
  // Nobody follows it, and no game runs.
  bool is_idle() const;

  // Throws a Refusal if `scene` is given and not the present one.
  void cue(Cue cue, std::optional<std::size_t> scene);
  // After a game has been computed, or the computing has failed or begun again.
  void catch_up();
  // After a name or a colour has changed.
  void redress();

 private:
  using Clock = std::chrono::steady_clock;

  // These need the mutex.
  void open(std::size_t scene, int tick);
  void steer_game(Cue cue);
  void play();
  void announce();
  void save();
  void advance();

  void run_clock(const std::stop_token& stop);

  store::Database& db_;
  store::StoredFinal stored_;
  Programme programme_;
  std::shared_ptr<Broadcast> broadcast_ = std::make_shared<Broadcast>();

  // Followers never take it, so it may be held while the disk is written.
  std::mutex mutex_;
  std::condition_variable_any cued_;
  OnAir air_;
  Clock::time_point tick_ends_;
  Clock::time_point saved_;
  std::jthread clock_;
};

}  // namespace snakepit::service
