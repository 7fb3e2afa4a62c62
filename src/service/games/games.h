#pragma once

#include <cstdint>

#include "service/common/rate_limit.h"
#include "service/games/demo.h"
#include "service/games/game_queue.h"
#include "service/games/match_access.h"

namespace snakepit::service {

// Practice games, and watching any match.
class Games {
 public:
  Games(Host& host, GameQueue& queue) : host_(host), queue_(queue), demos_(host, queue) {}

  store::MatchId start(const Caller& caller, const JsonField& body, const RulesetName& ruleset);
  // Plays on from a tick of that match.
  store::MatchId start_what_if(const Caller& caller, store::MatchId parent_id,
                               const JsonField& body);
  void stop(const Caller& caller, store::MatchId id);

  Json own_games(const Caller& caller, std::optional<store::MatchId> before) const;
  Json describe(const Caller& caller, store::MatchId id) const;
  Replay replay(const Caller& caller, store::MatchId id) const;

  struct Viewing {
    std::shared_ptr<LiveGame> game;
    FilmView view;
    bool may_steer = false;
  };
  // They follow that seat, or else the caller's own, or else the first.
  FilmView view_of(const Caller& caller, store::MatchId id, std::optional<std::int64_t> seat) const;
  Viewing watch(const Caller& caller, store::MatchId id, std::optional<std::int64_t> seat) const;
  Viewing watch_demo(const RulesetName& ruleset);

 private:
  store::MatchId enqueue(const Caller& caller, const store::Plan& plan);
  Json match_json(const store::StoredMatch& match) const;

  Host& host_;
  GameQueue& queue_;
  Demos demos_;
  RateLimit new_games_{200, std::chrono::seconds(1), {"new games", "开局"}};
};

}  // namespace snakepit::service
