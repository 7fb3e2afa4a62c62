#include "service/studies/loss_study.h"

#include <nlohmann/json.hpp>
#include <set>

#include "coach/deaths.h"
#include "coach/scorecard.h"
#include "game/position_json.h"
#include "league/comparison.h"
#include "replay/replay_file.h"
#include "service/games/planned_match.h"

namespace snakepit::service {
namespace {

constexpr std::size_t kNewGames = 20;
constexpr int kStoredGamesOfEachKind = 10;

Json moves_json(const std::vector<Move>& moves) {
  return answers_json({moves.begin(), moves.end()});
}

Json rescue_json(const coach::ExplainedDeath& death) {
  if (!death.rescue) return nullptr;
  return {{"tick", death.rescue->tick},
          {"played", move_json(death.played)},
          {"moves", moves_json(death.rescue->moves)},
          {"accepted", moves_json(death.rescue->moves)},
          {"escape", moves_json(death.rescue->escape)}};
}

Json score_rows_json(const coach::Scorecard& scorecard) {
  Json rows = Json::array();
  for (const coach::Scorecard::Row& row : scorecard.rows()) {
    rows.push_back({{"name", rows.empty() ? Json() : Json(row.name)},
                    {"points", row.points},
                    {"ticks_alive", row.ticks_alive},
                    {"points_per_100_ticks", row.pace}});
  }
  return rows;
}

class LossStudy {
 public:
  explicit LossStudy(StudyRun& run) : run_(run), scorecard_(run.rules()) {}

  void play() {
    const auto end = std::chrono::steady_clock::now() + kLongestStudy;
    for (; new_games_ < kNewGames && std::chrono::steady_clock::now() < end; ++new_games_) {
      run_.note_progress("playing", new_games_, kNewGames);
      play_new_game(run_.seed() + new_games_);
    }
    const store::PlannedSeat own = run_.own_seat(*run_.host().db().read());
    const std::vector<store::MatchId> stored = store::games_of_version(
        *run_.host().db().read(), own.account, own.version, kStoredGamesOfEachKind);
    for (std::size_t index = 0; index < stored.size(); ++index) {
      run_.note_progress("reading", index, stored.size());
      read_stored_game(stored[index]);
    }
    run_.finish([&](const store::Connection& db) { return Json{{"losses", save(db)}}; });
  }

 private:
  struct NewGame {
    store::Plan plan;
    PackedMatch packed;
  };

  struct Loss {
    coach::ExplainedDeath death;
    Seat seat = 0;
    std::variant<store::MatchId, NewGame> game;
  };

  std::optional<coach::ExplainedDeath> explain(const Replay& replay, Seat seat) const {
    Cores::Lease core(run_.cores());
    core.hold();
    return coach::explain_death(replay, seat);
  }

  // The strongest house bot takes the first place of the usual field.
  void play_new_game(std::uint64_t seed) {
    std::array field = kUsualField;
    field[0] = run_.rules().ruleset->house_bots.back().name;
    store::Plan plan = run_.plan_against(field, seed);
    plan.play_out = true;
    const Replay replay = run_.play(job_of(run_.host(), plan));
    scorecard_.add(replay);
    if (std::optional<coach::ExplainedDeath> death = explain(replay, 0))
      losses_.push_back({std::move(*death), 0, NewGame{std::move(plan), PackedMatch(replay)}});
  }

  // Leaves out one under other settings, one that was stopped while the snake lived, and a repeat.
  void read_stored_game(store::MatchId id) {
    auto db = run_.host().db().read();
    const std::optional<store::StoredMatch> match = store::find_match(*db, id);
    const std::optional<std::string> bytes = store::replay_bytes(*db, id);
    const store::PlannedSeat own = run_.own_seat(*db);
    db.reset();
    if (!match || !bytes || match->plan.rules != run_.rules()) return;
    const std::vector<store::PlannedSeat>& seats = match->plan.seats;
    const auto seat = static_cast<Seat>(
        std::ranges::find(seats, own.account, &store::PlannedSeat::account) - seats.begin());
    if (seat == seats.size() || seats[seat].version != own.version) return;
    const Replay replay = decode_replay(*bytes);
    if (!endings_.insert(replay.ending.fingerprint).second) return;
    if (std::optional<coach::ExplainedDeath> death = explain(replay, seat)) {
      losses_.push_back({std::move(*death), seat, id});
    } else if (replay.ticks_played() < run_.rules().settings.ticks &&
               !has_ended(replay.play_back())) {
      return;
    }
    ++stored_games_;
  }

  // A new game is stored only if there is a death in it to link to.
  store::MatchId match_of(const store::Connection& db, const Loss& loss) const {
    const NewGame* game = std::get_if<NewGame>(&loss.game);
    if (game == nullptr) return std::get<store::MatchId>(loss.game);
    store::Plan plan = game->plan;
    plan.seats[0] = run_.own_seat(db);
    const store::MatchId id =
        store::add_match(db, plan.seats[0].account, store::MatchKind::comparison, plan);
    game->packed.save(db, id);
    return id;
  }

  // The most common first.
  Json save_groups(const store::Connection& db) const {
    std::vector<Json> groups;
    for (const Loss& loss : losses_) {
      const coach::DeathKind& kind = loss.death.kind;
      auto group =
          std::ranges::find_if(groups, [&](const Json& each) { return each["kind"] == kind.name; });
      if (group == groups.end()) {
        group = groups.insert(group, Json{{"kind", kind.name},
                                          {"title", both_languages(kind.title)},
                                          {"advice", both_languages(kind.advice)}});
      }
      (*group)["deaths"].push_back({{"match", match_of(db, loss)},
                                    {"seat", loss.seat},
                                    {"tick", loss.death.tick},
                                    {"rescue", rescue_json(loss.death)}});
    }
    std::ranges::stable_sort(groups, std::greater(),
                             [](const Json& group) { return group["deaths"].size(); });
    return groups;
  }

  Json save(const store::Connection& db) const {
    Json findings = Json::array();
    for (const Message& finding : scorecard_.findings())
      findings.push_back(both_languages(finding));
    return {{"new_games", new_games_},
            {"stored_games", stored_games_},
            {"ticks_to_outlive", coach::kTicksToOutlive},
            {"groups", save_groups(db)},
            {"findings", std::move(findings)},
            {"scores", score_rows_json(scorecard_)}};
  }

  StudyRun& run_;
  coach::Scorecard scorecard_;  // of the new games, which are whole and have one field
  std::vector<Loss> losses_;
  std::set<std::uint64_t> endings_;
  std::size_t new_games_ = 0;
  std::size_t stored_games_ = 0;
};

}  // namespace

void study_losses(StudyRun& run) {
  LossStudy(run).play();
}

}  // namespace snakepit::service
