#pragma once

#include <atomic>

#include "match/cores.h"
#include "service/common/host.h"
#include "service/games/live_game.h"
#include "store/plan.h"

namespace snakepit::service {

// Thrown to leave a game or a long job, which is not a failure.
struct Abandoned : std::exception {};

// Where the server's games are played: in turns on its cores, or by workers. Once it is closed,
// each call below throws Abandoned.
class GameRunner {
 public:
  explicit GameRunner(Host& host) : host_(host), cores_(host.machine().cores) {}

  // For watchers, who may stop or steer it.
  Replay play_live(store::MatchId id, const store::Plan& plan, LiveGame& live);
  // For a long job. It asks once a second, and abandons a game that is no longer wanted.
  Replay play_for(const std::string& name, const Job& job, const std::function<bool()>& is_wanted,
                  std::optional<std::size_t> game_number = {});
  // Runs `work` again whenever it fails for a full disk, once there is room.
  void despite_full_disk(const std::string& name, const std::function<void()>& work) const;

  // The same for a long job, which may be abandoned. A failure is logged, and given to `record`.
  void run_to_end(
      const std::string& name, const std::function<void()>& work,
      const std::function<void(const store::Connection&, const char* cause)>& record) const;

  Cores& cores() { return cores_; }
  void close() { is_closed_ = true; }
  bool is_closed() const { return is_closed_; }

 private:
  // Returns whether it has taken one of the places for persistent games.
  bool wait_for_place(const Job& job, Cores::Lease& core, const LiveGame& live);
  Replay play_here(store::MatchId id, const store::Plan& plan, LiveGame& live);
  Replay play_on_worker(const std::string& name, const store::Plan& plan, LiveGame& live);
  // Even after the cache has given way.
  bool is_full(const std::filesystem::path& place) const;
  void check_open() const {
    if (is_closed_) throw Abandoned();
  }

  Host& host_;
  Cores& cores_;
  std::atomic<bool> is_closed_ = false;
};

}  // namespace snakepit::service
