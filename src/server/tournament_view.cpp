#include "server/tournament_view.h"

#include <nlohmann/json.hpp>

namespace snakepit::server {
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

Json sheet_json(const Call& call, store::TournamentId id) {
  const std::shared_ptr<const GradeSheet> sheet = sheet_asked_for(call);
  const auto db = call.site.db().read();
  Json json = sheet->book.json(call.request.wants_chinese());
  json["grades"] = sheet->revision.grades;
  json["revision"] = sheet->revision.number;
  for (const store::Revision& revision : store::revisions_of(*db, id))
    json["revisions"].push_back(revision_json(revision));
  json["roster_changes"] =
      changes_json(sheet->book, amended(*db, id, sheet->book, {.takes_present_roster = true}));
  return json;
}

Json unplayed_json(const Call& call, const store::StoredTournament& stored) {
  const bool in_chinese = call.request.wants_chinese();
  const auto db = call.site.db().read();
  const Results heading = store::tournament_heading(*db, stored.id);
  if (stored.state == store::JobState::review) {
    Json json = review_json(
        heading,
        Entries::of(heading.contestants, store::tournament_roster(*db, stored.id).students),
        in_chinese);
    json["files"] = store::tournament_paths(*db, stored.id);
    json["choices"] = choices_json(store::tournament_choices(*db, stored.id));
    return json;
  }
  Json json = format_json(heading, in_chinese);
  const std::int64_t awaited = store::builds_awaited(*db, stored.id);
  const std::optional<Builds::Trouble> trouble = call.site.builds.trouble();
  json["builds_awaited"] = awaited;
  json["build_trouble"] = awaited > 0 && trouble ? Json(trouble->cause.in(in_chinese)) : Json();
  return json;
}

}  // namespace

store::StoredTournament stored_tournament(const Call& call) {
  std::optional<store::StoredTournament> found =
      store::find_tournament(*call.site.db().read(), call.number(0));
  if (!found) throw_not_found(tr("tournament {}", "比赛 {}", call.number(0)));
  return std::move(*found);
}

std::shared_ptr<const GradeSheet> sheet_asked_for(const Call& call) {
  const store::TournamentId id = stored_tournament(call).id;
  const auto db = call.site.db().read();
  const std::vector<store::Revision> all = store::revisions_of(*db, id);
  if (all.empty()) {
    throw HttpError(409,
                    tr("tournament {} has not been played to its end", "比赛 {} 还没有打完", id));
  }
  const std::int64_t number = call.query_number("revision").value_or(all.back().number);
  const auto found = std::ranges::find(all, number, &store::Revision::number);
  if (found == all.end()) throw_not_found(tr("revision {}", "第 {} 版成绩表", number));
  return call.site.sheets.get(*db, id, *found);
}

Json progress_json(const store::StoredTournament& stored) {
  return {{"tournament", stored.id},
          {"state", name_of(stored.state)},
          {"error", stored.error},
          {"teacher", stored.teacher},
          {"created", stored.created},
          {"is_from_zip", stored.is_from_zip},
          {"is_final", stored.is_final},
          {"is_published", stored.is_published},
          {"needs_review", stored.needs_review},
          {"grades", stored.grades},
          {"games", stored.games_played},
          {"games_in_all", stored.games_in_all}};
}

Response one_tournament(const Call& call) {
  const store::StoredTournament stored = stored_tournament(call);
  Json json = progress_json(stored);
  json.update(stored.state == store::JobState::done ? sheet_json(call, stored.id)
                                                    : unplayed_json(call, stored));
  return json_response(json);
}

}  // namespace snakepit::server
