// Marks as staff and students read them.

#include <nlohmann/json.hpp>

#include "core/text.h"
#include "service/games/bot_games.h"
#include "service/games/match_access.h"
#include "service/marks/heading.h"
#include "service/marks/mark_sheet.h"
#include "service/marks/marks.h"
#include "store/deadlines.h"
#include "store/roster.h"
#include "store/term/assignments.h"

namespace snakepit::service {
namespace {

Json adjustment_json(const store::Adjustment& adjustment) {
  return {{"at", adjustment.at},
          {"author", adjustment.author},
          {"mark", or_null(adjustment.mark())},
          {"reason", adjustment.reason},
          {"feedback", adjustment.feedback}};
}

Json line_json(const MarkSheet& sheet, const Student& student, const Json& record) {
  const std::string id = student.id.text();
  const auto adjusted = sheet.adjustments.find(id);
  return {{"id", id},
          {"name", student.name},
          {"class", student.group},
          {"mark", or_null(sheet.mark(id, record))},
          {"adjustment",
           adjusted == sheet.adjustments.end() ? Json() : adjustment_json(adjusted->second)},
          {"record", record}};
}

Json marking_json(const MarkSheet& sheet) {
  Json json = parse_json(sheet.marking.heading);
  json.erase("version");
  json.erase("sheet");
  json.update({{"marking", sheet.marking.id},
               {"created", sheet.marking.created},
               {"out_of", sheet.out_of()},
               {"last_adjustment", sheet.last_adjustment}});
  return json;
}

// A ZIP may name anyone.
Json ranked_strangers(const store::Connection& db, std::int64_t marking) {
  Json ids = Json::array();
  for (const Json& rank : parse_json(store::ranks_of(db, marking))) {
    const std::string id = rank["id"];
    if (rank["is_from_zip"] == true && !store::find_member(db, id) && !store::is_removed(db, id))
      ids.push_back(id);
  }
  return ids;
}

void add_games(const store::Connection& db, const std::string& student, const Heading& heading,
               Json& attempt) {
  for (std::size_t index = 0; index < heading.scheme.milestones.size(); ++index) {
    Json& result = attempt["results"][index];
    store::Series series{student, attempt["version"], heading.assignment.id, result["series"]};
    store::load_games(db, series);
    Json games = games_json(0, series.games, series.matches, result["games"]);
    for (std::size_t game = 0; game < games.size(); ++game)
      games[game]["holds"] = heading.scheme.milestones[index].holds_in(series.games[game]);
    result["played"] = std::move(games);
  }
}

}  // namespace

Json Marks::list(const Caller& caller, Id id) const {
  caller.staff();
  const auto db = host_.db().read();
  stored_assignment(*db, id);
  const std::vector<Student> students = store::class_list(*db).students;
  const std::optional<store::Publication> shown = store::publication_of(*db, id);
  Json json{{"run", nullptr},
            {"marking", nullptr},
            {"published", shown ? Json(shown->at) : Json()},
            {"lines", Json::array()}};
  if (const auto run = store::latest_marking(*db, id); run && run->state != store::JobState::done) {
    json["run"] = {{"state", name_of(run->state)},
                   {"error", caller.account().is_teacher() ? run->error : ""},
                   {"marked", store::count_marks(*db, run->id)},
                   {"students", students.size()}};
  }
  const std::optional<MarkSheet> sheet = MarkSheet::latest(*db, id);
  if (!sheet) return json;
  json["marking"] = marking_json(*sheet);
  json["is_published"] = sheet->is_published(*db);
  json["is_outdated"] = sheet->has_other_terms(*db);
  if (caller.account().is_teacher())
    json["ranked_strangers"] = ranked_strangers(*db, sheet->marking.id);
  std::map<std::string, std::string> records = store::marks_of(*db, sheet->marking.id);
  for (const Student& student : students) {
    if (!caller.looks_after(student.id.text())) continue;
    const Json record = parse_record(records[student.id.text()]);
    json["lines"].emplace_back(line_json(*sheet, student, record))["is_outdated"] =
        has_other_work(*db, student.id.text(), sheet->heading.assignment, record);
  }
  return json;
}

Json Marks::explain(const Caller& caller, Id id, const std::string& student) {
  const bool is_staff = caller.account().is_staff;
  if (is_staff || student != caller.account().id) caller.require_care_of(student);
  const auto db = host_.db().read();
  const std::optional<MarkSheet> sheet =
      is_staff ? MarkSheet::latest(*db, id, student) : MarkSheet::published(*db, id, student);
  const std::optional<store::Member> member = store::find_member(*db, student);
  if (!sheet || (member ? member->is_staff : !store::is_removed(*db, student)))
    throw_not_found(tr("mark of {} for this assignment", "{} 这次作业的分数", quote(student)));
  Json record = parse_record(store::mark_of(*db, sheet->marking.id, student));
  if (!record.is_null()) {
    if (is_staff || shows_marking_games(*db, id, caller)) {
      for (Json& attempt : record["attempts"]) add_games(*db, student, sheet->heading, attempt);
    }
    if (Json& rank = record["rank"]; !rank.is_null())
      rank["played"] = tournaments_.games_of(rank["tournament"], rank["bot"]);
  }
  Json json = line_json(
      *sheet, {SnakeId::parse(student), member ? member->name : "", member ? member->group : ""},
      record);
  json["marking"] = marking_json(*sheet);
  json["is_published"] = sheet->is_published(*db);
  json["history"] = Json::array();
  if (!is_staff) return json;
  for (const store::Adjustment& each : store::adjustments_of(*db, id, student))
    json["history"].push_back(adjustment_json(each));
  return json;
}

Json Marks::own_marks(const Caller& caller) const {
  const std::string& student = caller.account().id;
  const auto db = host_.db().read();
  Json marks = Json::array();
  for (const Assignment& assignment : store::assignments(*db)) {
    const std::optional<MarkSheet> sheet = MarkSheet::published(*db, assignment.id, student);
    if (!sheet || caller.account().is_staff) continue;
    const Json record = parse_record(store::mark_of(*db, sheet->marking.id, student));
    marks.push_back({{"assignment", assignment.id},
                     {"mark", or_null(sheet->mark(student, record))},
                     {"out_of", sheet->out_of()}});
  }
  return {{"marks", std::move(marks)}};
}

}  // namespace snakepit::service
