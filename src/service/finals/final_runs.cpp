#include "service/finals/final_runs.h"

#include <nlohmann/json.hpp>

#include "core/log.h"
#include "core/parallel.h"
#include "replay/replay_file.h"
#include "service/finals/programme.h"
#include "service/games/planned_match.h"

namespace snakepit::service {
namespace {

class FinalRun {
 public:
  FinalRun(Host& host, GameQueue& games, const store::StoredFinal& stored,
           const std::function<void()>& on_change)
      : host_(host),
        games_(games),
        stored_(stored),
        on_change_(on_change),
        state_(drawn_final(*host.db().read(), stored)) {}

  void play() {
    build_bots();
    while (!state_.is_over()) {
      const std::vector<finals::Game> due = state_.due();
      auto game = due.begin();
      map_in_order(
          due.size(), host_.workers() != nullptr ? queue::kJobsAtOnce : games_.core_count(),
          [&](std::size_t index, const std::stop_token& stop) { return compute(due[index], stop); },
          [&](const Computed& computed) { take(*game++, computed); });
    }
    host_.db().write([&](const store::Connection& db) {
      store::set_final_state(db, stored_.id, store::JobState::done);
    });
    log_event(fmt::format("the games of final {} are computed", stored_.id));
  }

 private:
  struct Computed {
    GameResult result;
    std::string replay;  // empty if an earlier run has stored it
  };

  bool is_wanted() const { return store::find_final(*host_.db().read(), stored_.id).has_value(); }

  // All at the start, so that no failure tells who has reached a later stage.
  void build_bots() {
    const std::vector<store::FinalPlayer> players =
        store::final_players(*host_.db().read(), stored_.id);
    map_in_order(
        players.size(), games_.core_count(),
        [&](std::size_t player) {
          if (games_.is_stopping() || !is_wanted()) throw Abandoned();
          return entrants_of(host_, {.rules = stored_.rules, .seats = {players[player].seat}})
              .at(0);
        },
        [&](Entrant bot) { bots_.push_back(std::move(bot)); });
  }

  // Its name is all that the page of the workers tells of it.
  Computed compute(const finals::Game& game, const std::stop_token& stop) const {
    if (auto result = stored_result(*host_.db().read(), stored_.id, state_, game.key))
      return {std::move(*result), ""};
    std::vector<Entrant> entrants;
    entrants.reserve(game.table.players.size());
    for (const PlayerIndex player : game.table.players) entrants.push_back(bots_[player]);
    MatchSetup setup = MatchSetup::fresh(stored_.rules, ids_of(entrants), game.table.seed);
    const Replay replay =
        games_.runner().play_for(fmt::format("a game of final {}", stored_.id),
                                 Job::whole(std::move(setup), std::move(entrants)),
                                 [&] { return !stop.stop_requested() && is_wanted(); });
    return {result_of(replay, game.table.players), encode_replay(replay)};
  }

  void take(const finals::Game& game, const Computed& computed) {
    state_.add(game.key, computed.result);
    if (computed.replay.empty()) return;
    host_.db().write([&](const store::Connection& db) {
      if (games_.is_stopping() || !store::find_final(db, stored_.id)) throw Abandoned();
      store::add_final_game(db, stored_key(stored_.id, game.key), game.is_extra,
                            json_text(game_result_json(computed.result)), computed.replay);
    });
    on_change_();
  }

  Host& host_;
  GameQueue& games_;
  const store::StoredFinal& stored_;
  const std::function<void()>& on_change_;
  finals::Final state_;
  std::vector<Entrant> bots_;
};

}  // namespace

void run_final(Host& host, GameQueue& games, store::FinalId id, std::function<void()> on_change) {
  const std::string name = fmt::format("final {}", id);
  games.run_long(GameQueue::LongJob::show, name,
                 [&host, &games, id, name, tell = std::move(on_change)] {
                   games.runner().run_to_end(
                       name,
                       [&] {
                         const std::optional<store::StoredFinal> stored =
                             store::find_final(*host.db().read(), id);
                         if (stored && stored->state == store::JobState::running)
                           FinalRun(host, games, *stored, tell).play();
                       },
                       [&](const store::Connection& db, const char* cause) {
                         store::set_final_state(db, id, store::JobState::failed, cause);
                       });
                   tell();
                 });
}

}  // namespace snakepit::service
