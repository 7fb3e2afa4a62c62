#include "service/tournaments/tournaments.h"

#include <nlohmann/json.hpp>

#include "service/tournaments/tournament_runs.h"
#include "store/actions.h"

namespace snakepit::service {

using store::JobState;
using store::StoredTournament;

Tournaments::Tournaments(Host& host, GameQueue& games, Builds& builds)
    : host_(host), games_(games), builds_(builds) {
  draw_up_missing_sheets(host.db());
  run_tournaments(host, games);
}

void Tournaments::set_running(const Caller& caller, Id id, bool is_running) {
  find(caller, id);
  const JobState wanted = is_running ? JobState::running : JobState::stopped;
  host_.db().write([&](const store::Connection& db) {
    const StoredTournament now = store::find_tournament(db, id).value();
    if (now.state == JobState::done || now.state == wanted) return;
    const bool approves = now.state == JobState::review && is_running;
    if (approves) {
      const Results heading = store::tournament_heading(db, id);
      heading.format.check(heading.contestants.size());
      store::set_needs_review(db, id, false);
    }
    store::set_tournament_state(db, id, wanted);
    store::log_action(db, caller.account().id,
                      approves     ? "approve_files"
                      : is_running ? "resume_tournament"
                                   : "stop_tournament",
                      {{"tournament", id}});
  });
  run_tournaments(host_, games_);
}

void Tournaments::choose_files(const Caller& caller, Id id, const JsonField& wishes) {
  find(caller, id);
  const Choices choices = read_choices(wishes);
  host_.db().write([&](const store::Connection& db) {
    const StoredTournament now = store::find_tournament(db, id).value();
    if (!now.is_from_zip || now.games_in_all > 0 || now.state == JobState::running) {
      throw Refusal(Reason::conflict, {"files can be chosen only while a ZIP waits for its review",
                                       "只有在 ZIP 等待核对时才能选择文件"});
    }
    check_choices(choices, store::tournament_paths(db, id));
    store::set_choices(db, id, choices);
    store::copy_roster(db, id);
    store::set_needs_review(db, id, true);
    store::set_tournament_state(db, id, JobState::running);
    store::log_action(db, caller.account().id, "choose_files",
                      {{"tournament", id}, {"choices", choices_json(choices)}});
  });
  run_tournaments(host_, games_);
}

}  // namespace snakepit::service
