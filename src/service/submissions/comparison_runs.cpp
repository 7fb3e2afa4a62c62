#include "service/submissions/comparison_runs.h"

#include <nlohmann/json.hpp>

#include "league/paired_games.h"
#include "service/games/planned_match.h"
#include "service/games/seating.h"
#include "store/comparisons.h"
#include "store/versions.h"

namespace snakepit::service {
namespace {

constexpr std::chrono::minutes kLongestComparison(15);  // others may be waiting

class ComparisonRun {
 public:
  ComparisonRun(Host& host, GameQueue& games, store::StoredComparison stored)
      : host_(host), games_(games), stored_(std::move(stored)) {
    const auto db = host.db().read();
    for (const store::ActiveBot& bot : store::active_bots(*db, stored_.rules.ruleset->name)) {
      if (bot.account != stored_.account) classmates_.push_back(bot.seat());
    }
  }

  void play() {
    const auto start = std::chrono::steady_clock::now();
    auto noted = start;
    pairs_.play(
        1,
        [&](std::size_t index) {
          return play_pair(static_cast<std::uint64_t>(stored_.seed) + index);
        },
        [&] {
          if (std::chrono::steady_clock::now() - noted < std::chrono::seconds(1)) return true;
          noted = std::chrono::steady_clock::now();
          host_.db().write([&](const store::Connection& db) {
            store::set_comparison_outcome(db, stored_.id, json_text(outcome()));
          });
          return noted - start < kLongestComparison;
        });
    if (games_.is_stopping()) return;
    host_.db().write([&](const store::Connection& db) { finish(db); });
  }

 private:
  store::PlannedSeat own_seat(int version) const {
    return store::seat_of(*host_.db().read(), stored_.account, version);
  }

  // Against classmates, and house bots where there are too few.
  store::Plan plan_for(int version, std::uint64_t seed) const {
    store::Plan plan{stored_.rules, seed, {own_seat(version)}};
    for (const std::size_t drawn : draw_opponents(classmates_.size(), seed))
      plan.seats.push_back(classmates_[drawn]);
    for (std::size_t next = 0; plan.seats.size() <= kUsualField.size(); ++next) {
      seat_house_bot(plan, plan.rules.ruleset->house_bot_like(kUsualField[next]).name);
    }
    plan.seats.resize(std::min(plan.seats.size(), plan.rules.ruleset->usual_snakes));
    return plan;
  }

  PlayedPair play_pair(std::uint64_t seed) const {
    const auto is_wanted = [&] {
      return store::find_comparison(*host_.db().read(), stored_.id)->state ==
             store::JobState::running;
    };
    const std::vector<Entrant> table = entrants_of(host_, plan_for(stored_.newer, seed));
    const Entrant older = entrants_of(host_, {stored_.rules, seed, {own_seat(stored_.older)}})[0];
    return snakepit::play_pair(
        {stored_.rules, seed, table[0], older, std::span(table).subspan(1)}, [&](const Job& job) {
          return games_.runner().play_for("a comparison of " + stored_.account, job, is_wanted);
        });
  }

  Json outcome() const {
    Json json = pairs_.comparison().json(false);
    json["sentence_zh"] = pairs_.comparison().sentence().chinese;
    return json;
  }

  void finish(const store::Connection& db) const {
    const auto keep = [&](int version, const Replay& replay) {
      const store::MatchId match =
          store::add_match(db, stored_.account, store::MatchKind::comparison,
                           plan_for(version, replay.setup.start.seed));
      PackedMatch(replay).save(db, match);
      return match;
    };
    Json json = outcome();
    for (const Comparison::Pair& pair : pairs_.comparison().widest()) {
      const PlayedPair& played = pairs_.replays_of(pair);
      json["widest"].push_back({{"seed", pair.seed},
                                {"new_score", pair.new_score},
                                {"old_score", pair.old_score},
                                {"new_match", keep(stored_.newer, played.newer)},
                                {"old_match", keep(stored_.older, played.older)}});
    }
    store::set_comparison_outcome(db, stored_.id, json_text(json));
    store::end_comparison(db, stored_.id, store::JobState::done);
  }

  Host& host_;
  GameQueue& games_;
  store::StoredComparison stored_;
  std::vector<store::PlannedSeat> classmates_;
  PairedGames pairs_{kMostComparedPairs};
};

}  // namespace

void run_comparison(Host& host, GameQueue& games, const std::string& account) {
  games.run_long(
      GameQueue::LongJob::comparison, "the comparison of " + account, [&host, &games, account] {
        const std::optional<store::StoredComparison> latest =
            store::latest_comparison(*host.db().read(), account);
        if (!latest || latest->state != store::JobState::running) return;
        games.runner().run_to_end(
            "a comparison", [&] { ComparisonRun(host, games, *latest).play(); },
            [&](const store::Connection& db, const char* cause) {
              store::set_comparison_outcome(db, latest->id, json_text({{"error", cause}}));
              store::end_comparison(db, latest->id, store::JobState::failed);
            });
      });
}

}  // namespace snakepit::service
