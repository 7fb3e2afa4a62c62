// Tournaments, until their games are played: starting, reviewing, stopping and going on.

#include <nlohmann/json.hpp>

#include "server/new_tournaments.h"
#include "server/tournament_runs.h"
#include "server/tournament_view.h"
#include "store/actions.h"

namespace snakepit::server {
namespace {

using store::JobState;
using store::StoredTournament;

Response tournament_list(const Call& call) {
  Json list = Json::array();
  for (const StoredTournament& stored : store::all_tournaments(*call.site.db().read()))
    list.push_back(progress_json(stored));
  return json_response({{"tournaments", std::move(list)}});
}

template <JobState kWanted>
Response set_state(const Call& call) {
  const store::TournamentId id = stored_tournament(call).id;
  call.site.db().write([&](const store::Connection& db) {
    const StoredTournament now = store::find_tournament(db, id).value();
    if (now.state == JobState::done || now.state == kWanted) return;
    const bool approves = now.state == JobState::review && kWanted == JobState::running;
    if (approves) {
      const Results heading = store::tournament_heading(db, id);
      heading.format.schedule(heading.contestants.size());  // throws if there can be none
      store::set_needs_review(db, id, false);
    }
    store::set_tournament_state(db, id, kWanted);
    store::log_action(db, call.account().id,
                      approves                       ? "approve_files"
                      : kWanted == JobState::running ? "resume_tournament"
                                                     : "stop_tournament",
                      {{"tournament", id}});
  });
  run_tournaments(call.site.facilities, call.site.games);
  return one_tournament(call);
}

Response choose_files(const Call& call) {
  const store::TournamentId id = stored_tournament(call).id;
  const Json json = call.body();
  JsonField(json).allow_only({"choices"});
  const Choices choices = read_choices(JsonField(json)["choices"]);
  call.site.db().write([&](const store::Connection& db) {
    const StoredTournament now = store::find_tournament(db, id).value();
    if (!now.is_from_zip || now.games_in_all > 0 || now.state == JobState::running) {
      throw HttpError(409, {"files can be chosen only while a ZIP waits for its review",
                            "只有在 ZIP 等待核对时才能选择文件"});
    }
    check_choices(choices, store::tournament_paths(db, id));
    store::set_choices(db, id, choices);
    store::copy_roster(db, id);
    store::set_needs_review(db, id, true);
    store::set_tournament_state(db, id, JobState::running);
    store::log_action(db, call.account().id, "choose_files",
                      {{"tournament", id}, {"choices", choices_json(choices)}});
  });
  run_tournaments(call.site.facilities, call.site.games);
  return one_tournament(call);
}

}  // namespace

std::span<const Route> tournament_routes() {
  static constexpr auto kRoutes = std::to_array<Route>({
      {"GET", "/api/sources.zip", Access::teacher, frozen_sources, Lane::archives},
      {"GET", "/api/tournaments", Access::teacher, tournament_list},
      {"POST", "/api/tournaments", Access::teacher, start_tournament, Lane::in_order},
      {"POST", "/api/tournaments/zip", Access::teacher, start_tournament_of_zip, Lane::archives,
       kMaxUploadedZipBytes},
      {"GET", "/api/tournaments/{tournament}", Access::teacher, one_tournament},
      {"PUT", "/api/tournaments/{tournament}/choices", Access::teacher, choose_files, Lane::pages,
       kMegabyte},
      {"POST", "/api/tournaments/{tournament}/stop", Access::teacher, set_state<JobState::stopped>},
      {"POST", "/api/tournaments/{tournament}/resume", Access::teacher,
       set_state<JobState::running>},
  });
  return kRoutes;
}

}  // namespace snakepit::server
