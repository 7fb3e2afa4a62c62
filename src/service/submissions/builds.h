#pragma once

#include <cstdint>
#include <thread>

#include "service/games/game_queue.h"
#include "service/ladder/ladder.h"
#include "store/versions.h"

namespace snakepit::service {

// Works through the database's queue of versions: compiles each, and plays its trial game. One
// that the host fails stays queued, and is tried again until it has a verdict.
class Builds {
 public:
  // What keeps the host from compiling.
  struct Trouble {
    Message cause;
    bool is_disk_full = false;
  };

  // It gets the build with the account's present ID. It must not throw.
  using Done = std::function<void(const store::Build&, const std::optional<Trouble>&)>;

  // Takes up those that the last run left.
  Builds(Host& host, GameQueue& games, Ladder& ladder);
  ~Builds() { stop(); }

  // An account's are built in order.
  void submit(const store::Build& build, Done done);
  std::size_t load_of(const std::string& account) const { return pool_.load_of(account); }
  // Of the oldest build that waits for the host to be mended.
  std::optional<Trouble> trouble() const;

  void stop();

 private:
  void take_up_queued();
  std::optional<Trouble> attempt(store::Build& build);
  // Returns whether this call has found that it compiles.
  bool judge(store::Build& build);
  void try_out(const store::Build& build);

  Host& host_;
  GameQueue& games_;
  Ladder& ladder_;
  mutable std::mutex mutex_;
  std::map<std::int64_t, Trouble> troubles_;  // by build
  FairPool pool_;
  std::jthread retries_;
};

}  // namespace snakepit::service
