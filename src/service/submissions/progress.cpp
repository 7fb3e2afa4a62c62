#include "service/submissions/progress.h"

#include <nlohmann/json.hpp>

#include "core/digest.h"
#include "game/position_json.h"
#include "service/games/milestone_game.h"

#include "store/matches.h"
#include "store/term/assignments.h"
#include "store/term/milestone_games.h"
#include "store/versions.h"

namespace snakepit::service {
namespace {

constexpr std::size_t kProgressGames = 20;
constexpr std::chrono::seconds kProgressTime(10);  // for each opponent; a slow bot gets fewer games
constexpr std::int64_t kOpenSecret = 0;

std::string progress_key(const Rules& rules, const Assignment& assignment) {
  return digest(json_text(rules_json(rules)) + assignment.scheme);
}

void play_progress(Host& host, GameQueue& games, const std::string& account,
                   const Assignment& assignment) {
  const Json wanted = progress_json(*host.db().read(), account, assignment);
  if (wanted["is_pending"] == false) return;
  const int version = wanted["version"];
  const Rules rules = store::rules_of(*host.db().read(), assignment);
  const Scheme scheme = scheme_of(assignment, rules);
  const auto is_wanted = [&] {
    return store::active_version(*host.db().read(), account, assignment.rules) == version;
  };
  std::map<std::string, std::vector<MilestoneGame>> played;  // by opponent
  for (const Milestone& milestone : scheme.milestones) {
    std::vector<MilestoneGame>& series = played[milestone.against];
    if (!series.empty()) continue;
    const MilestoneTable table(host, games, rules,
                               store::seat_of(*host.db().read(), account, version),
                               milestone.against, kOpenSecret);
    const auto end = std::chrono::steady_clock::now() + kProgressTime;
    do {
      series.push_back(table.play(series.size(), is_wanted));
    } while (series.size() < kProgressGames && std::chrono::steady_clock::now() < end);
  }
  host.db().write([&](const store::Connection& db) {
    Json record = Json::array();
    for (const Milestone& milestone : scheme.milestones) {
      std::vector<GameResult> results;
      Json failure;
      for (const MilestoneGame& game : played[milestone.against]) {
        results.push_back(game.result);
        if (!failure.is_null() || milestone.holds_in(game.result)) continue;
        failure = store::add_match(db, account, store::MatchKind::trial, game.plan);
        PackedMatch(game.replay).save(db, failure);
      }
      record.emplace_back(judgement_json(tally(milestone, results)))["failure"] = failure;
    }
    store::set_progress(db, account, version, progress_key(rules, assignment), json_text(record));
  });
}

}  // namespace

Json progress_json(const store::Connection& db, const std::string& account,
                   const Assignment& assignment) {
  const std::optional<int> version = store::active_version(db, account, assignment.rules);
  const Json milestones = parse_json(assignment.scheme)["milestones"];
  const bool is_needed = version && !milestones.empty();
  const std::string record =
      is_needed ? store::progress_of(db, account, *version,
                                     progress_key(store::rules_of(db, assignment), assignment))
                : "";
  return {{"version", or_null(version)},
          {"is_pending", is_needed && record.empty()},
          {"milestones", milestones},
          {"results", record.empty() ? Json::array() : parse_json(record)}};
}

void test_progress(Host& host, GameQueue& games, const std::string& account,
                   const Assignment& assignment) {
  if (progress_json(*host.db().read(), account, assignment)["is_pending"] == false) return;
  const std::string name = "the progress of " + account;
  games.run_long(GameQueue::LongJob::comparison, name, [&host, &games, account, assignment] {
    try {
      play_progress(host, games, account, assignment);
    } catch (const Abandoned&) {
      return;  // a newer version has its own turn
    }
  });
}

}  // namespace snakepit::service
