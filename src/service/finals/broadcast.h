#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <mutex>

#include "rating/game_result.h"
#include "service/finals/reel.h"

namespace snakepit::service {

struct Spectator {
  std::optional<PlayerIndex> player{};
  bool can_control = false;
};

// What all screens show at one moment. It is cheap to copy.
struct OnAir {
  std::int64_t revision = 0;                     // grows with each change but that of the tick
  std::shared_ptr<const std::string> setting{};  // a JSON object: all that only a scene changes
  std::vector<PlayerIndex> seats{};              // empty unless the scene is a game
  std::shared_ptr<const Reel> reel{};            // null also while that game is being computed
  std::int64_t take = 0;                         // grows whenever a film begins anew
  int tick = 0;
  bool is_playing = false;
  double speed = 1;
  bool is_ready = false;
  bool has_failed = false;

  bool is_game_over() const { return reel && tick == reel->last_tick() && !is_playing; }
  int milliseconds() const;  // for which the present tick lasts
  std::string show_json(const Spectator& spectator) const;
};

// Hands the latest moment to its followers, none of whom can hold it up.
class Broadcast {
 public:
  void publish(const OnAir& moment);
  void end();
  OnAir now() const;

 private:
  friend class Follower;
  void wake_all(std::unique_lock<std::mutex> lock);

  mutable std::mutex mutex_;
  OnAir now_;
  bool has_ended_ = false;
  std::map<const void*, std::function<void()>> waiting_;  // by follower
};

// One screen, with what it has been sent.
class Follower {
 public:
  Follower(std::shared_ptr<Broadcast> broadcast, Spectator spectator)
      : broadcast_(std::move(broadcast)), spectator_(spectator) {}
  Follower(const Follower&) = delete;
  Follower& operator=(const Follower&) = delete;
  ~Follower();

  // The next message. If there is none yet it is empty, and `wake` is called when there may be.
  std::string pull(std::function<void()> wake = {});
  bool has_ended() const;

 private:
  std::string next_message(const OnAir& now);
  std::string film_message(const OnAir& now);

  std::shared_ptr<Broadcast> broadcast_;
  Spectator spectator_;
  std::int64_t revision_ = -1;
  std::int64_t take_ = -1;
  int tick_ = -1;
  bool is_catching_up_ = false;
};

}  // namespace snakepit::service
