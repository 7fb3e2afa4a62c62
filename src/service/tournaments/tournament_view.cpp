// A tournament as its teacher sees it.

#include <nlohmann/json.hpp>

#include "service/tournaments/tournaments.h"

namespace snakepit::service {
namespace {

Json revision_json(const store::Revision& revision) {
  return {{"revision", revision.number},
          {"at", revision.at},
          {"published", or_null(revision.published)},
          {"teacher", revision.teacher},
          {"reason", revision.reason},
          {"grades", revision.grades},
          {"changes", parse_json(revision.changes)}};
}

Json sheet_json(const store::Connection& db, store::TournamentId id, const GradeSheet& sheet,
                bool in_chinese) {
  Json json = sheet.book.json(in_chinese);
  json["grades"] = sheet.revision.grades;
  json["revision"] = sheet.revision.number;
  for (const store::Revision& revision : store::revisions_of(db, id))
    json["revisions"].push_back(revision_json(revision));
  json["roster_changes"] =
      changes_json(sheet.book, amended(db, id, sheet.book, {.takes_present_roster = true}));
  return json;
}

Json unplayed_json(const store::Connection& db, const store::StoredTournament& stored,
                   const Builds& builds, bool in_chinese) {
  const Results heading = store::tournament_heading(db, stored.id);
  if (stored.state == store::JobState::review) {
    Json json = review_json(
        heading, Entries::of(heading.contestants, store::tournament_roster(db, stored.id).students),
        in_chinese);
    json["files"] = store::tournament_paths(db, stored.id);
    json["choices"] = choices_json(store::tournament_choices(db, stored.id));
    return json;
  }
  Json json = format_json(heading, in_chinese);
  const std::int64_t awaited = store::builds_awaited(db, stored.id);
  const std::optional<Builds::Trouble> trouble = builds.trouble();
  json["builds_awaited"] = awaited;
  json["build_trouble"] = awaited > 0 && trouble ? Json(trouble->cause.in(in_chinese)) : Json();
  return json;
}

Json progress_json(const store::StoredTournament& stored) {
  return {{"tournament", stored.id},
          {"assignment", stored.assignment},
          {"state", name_of(stored.state)},
          {"error", stored.error},
          {"teacher", stored.teacher},
          {"created", stored.created},
          {"is_from_zip", stored.is_from_zip},
          {"is_final", stored.is_final},
          {"is_published", stored.is_published},
          {"needs_review", stored.needs_review},
          {"is_settling", stored.is_settling},
          {"grades", stored.grades},
          {"games", stored.games_played},
          {"games_in_all", stored.games_in_all}};
}

}  // namespace

store::StoredTournament Tournaments::find(const Caller& caller, Id id) const {
  caller.teacher();
  std::optional<store::StoredTournament> found = store::find_tournament(*host_.db().read(), id);
  if (!found) throw_not_found(tr("tournament {}", "比赛 {}", id));
  return std::move(*found);
}

std::shared_ptr<const GradeSheet> Tournaments::sheet_of(const Caller& caller, Id id,
                                                        RevisionNumber wanted) {
  find(caller, id);
  const auto db = host_.db().read();
  const std::vector<store::Revision> all = store::revisions_of(*db, id);
  if (all.empty()) {
    throw Refusal(Reason::conflict,
                  tr("tournament {} has not been played to its end", "比赛 {} 还没有打完", id));
  }
  const std::int64_t number = wanted.value_or(all.back().number);
  const auto found = std::ranges::find(all, number, &store::Revision::number);
  if (found == all.end()) throw_not_found(tr("revision {}", "第 {} 版成绩表", number));
  return sheets_.get(*db, id, *found);
}

Json Tournaments::list(const Caller& caller) const {
  caller.teacher();
  Json all = Json::array();
  for (const store::StoredTournament& stored : store::all_tournaments(*host_.db().read()))
    all.push_back(progress_json(stored));
  return {{"tournaments", std::move(all)}};
}

Json Tournaments::describe(const Caller& caller, Id id, RevisionNumber revision) {
  const store::StoredTournament stored = find(caller, id);
  const auto db = host_.db().read();
  Json json = progress_json(stored);
  json.update(stored.state == store::JobState::done
                  ? sheet_json(*db, id, *sheet_of(caller, id, revision), caller.in_chinese)
                  : unplayed_json(*db, stored, builds_, caller.in_chinese));
  return json;
}

}  // namespace snakepit::service
