#pragma once

#include <atomic>
#include <cstdint>

#include "queue/fair_pool.h"
#include "service/games/game_runner.h"
#include "store/matches.h"

namespace snakepit::service {

inline constexpr std::size_t kMaxQueuedGames = 20;  // for each account

// The games that wait or are being played. Each account has one running at a time, and one more
// that it steers.
class GameQueue {
 public:
  // Takes up the games that the last run left unfinished.
  explicit GameQueue(Host& host);
  ~GameQueue() { stop(); }

  // It is on the disk when this returns. Throws a Refusal if the owner has too many.
  store::MatchId start(const std::string& owner, const store::Plan& plan);
  // Null once it is stored.
  std::shared_ptr<LiveGame> find(store::MatchId id) const;

  // Runs other work of an account's as its games run. Of what waits under one `name`, one runs.
  void run_in_background(const std::string& name, std::function<void(Cores::Lease&)> work);
  // The same for work of many games, which has threads of its own and so never holds up one game.
  enum class LongJob : std::uint8_t { comparison, study, tournament, show };
  void run_long(LongJob kind, const std::string& name, std::function<void()> work);
  GameRunner& runner() { return runner_; }
  std::size_t core_count() const { return core_count_; }

  struct Counts {
    std::size_t waiting = 0;
    std::size_t running = 0;
  };
  // Of the games that accounts have asked for.
  Counts counts() const;

  // What a game that has not begun waits for: its owner's to end, and others' to begin.
  struct Place {
    std::size_t own_ahead = 0;
    std::size_t others_ahead = 0;
  };
  Place place_of(store::MatchId id) const;

  // Someone is waiting for the compiler.
  void note_activity() { host_.machine().note_activity(); }
  // Whether no bot's game has been waiting or running, and nothing compiling, for a moment.
  bool is_idle();
  bool is_stopping() const { return runner_.is_closed(); }

  // Games under way are abandoned, to be played again after a restart.
  void abandon_all();
  // The same, and waits for their threads.
  void stop();

 private:
  struct Entry {
    std::shared_ptr<LiveGame> live;
    std::string owner;
    bool is_steered = false;
  };

  void enqueue(store::MatchId id, const std::string& owner, const store::Plan& plan);
  void play(store::MatchId id, const store::Plan& plan, LiveGame& live);
  void give_up(store::MatchId id, LiveGame& live, const std::exception& error);
  void drop_journal(store::MatchId id) const;

  Host& host_;
  std::size_t core_count_;
  GameRunner runner_;

  mutable std::mutex mutex_;
  std::map<store::MatchId, Entry> live_;
  std::map<std::string, store::MatchId> last_steered_;  // by owner
  FairPool bot_games_;
  FairPool steered_games_;
  FairPool comparisons_;
  FairPool studies_;  // each may take minutes, for which no comparison should wait
  FairPool tournaments_;
  FairPool shows_;  // a lecture cannot wait for a tournament
};

}  // namespace snakepit::service
