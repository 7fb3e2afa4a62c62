#pragma once

#include <condition_variable>
#include <set>

#include "league/schedule.h"
#include "service/games/game_queue.h"
#include "service/ladder/ladder_table.h"

namespace snakepit::service {

// Plays the ladder's games on one core, whenever the server has nothing else to do.
class Ladder {
 public:
  Ladder(Host& host, GameQueue& games);
  ~Ladder() { stop(); }

  // Never null. It may lag behind the latest uploads.
  std::shared_ptr<const LadderTable> table(const Rules& rules) const;
  Json standings(const Caller& caller, const RulesetName& ruleset) const;
  // One bot's standing, history, rivals and latest games.
  Json describe(const Caller& caller, const std::string& id, const RulesetName& ruleset) const;

  // A bot or the course has changed.
  void wake();
  // A student's ID has changed, in its stored games too.
  void reload();
  void stop();

 private:
  struct Season {
    Rules rules;
    std::vector<store::LadderGame> played;
    bool is_rated = false;
  };

  void run();
  bool advance(const Rules& rules);
  std::shared_ptr<const LadderTable> refresh(Season& season);
  void play(Season& season, const LadderTable& table, const Table& next);
  // Returns false once it should stop.
  bool rest(std::chrono::milliseconds time);

  Host& host_;
  GameQueue& games_;
  std::map<const Ruleset*, Season> seasons_;  // these two are the thread's alone
  std::set<std::string> unplayable_;
  mutable std::mutex mutex_;
  std::condition_variable changed_;
  std::map<const Ruleset*, std::shared_ptr<const LadderTable>> tables_;
  bool has_news_ = true;
  std::atomic<bool> is_outdated_ = false;
  bool is_stopping_ = false;
  FairPool thread_{1, Priority::background};
};

}  // namespace snakepit::service
