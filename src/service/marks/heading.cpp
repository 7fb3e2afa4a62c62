#include "service/marks/heading.h"

#include <nlohmann/json.hpp>

#include "core/digest.h"
#include "game/position_json.h"
#include "store/course.h"
#include "store/sheets.h"
#include "store/term/assignments.h"

namespace snakepit::service {
namespace {

constexpr int kMarkingVersion = 1;

}  // namespace

Json present_heading(const store::Connection& db, const Assignment& assignment,
                     std::optional<std::int64_t> tournament) {
  Json json = rules_json(store::rules_of(db, assignment));
  json.update(parse_json(assignment.scheme));
  json.update({{"version", kMarkingVersion},
               {"deadline", or_null(assignment.deadline)},
               {"late_days", assignment.late.days},
               {"late_percent", assignment.late.percent},
               {"tournament", or_null(tournament)}});
  if (tournament) {
    const store::Revision sheet = store::latest_revision(db, *tournament).value();
    json["sheet"] = {sheet.number, sheet.at, sheet.grades};
  }
  return json;
}

Heading Heading::read(const store::Connection& db, std::int64_t assignment,
                      const std::string& text) {
  const Json json = parse_json(text);
  const JsonField root(json);
  if (root["version"].integer(1, INT32_MAX) > kMarkingVersion) {
    throw InputError(Message{"a newer release of snakepit wrote these marks; upgrade to open them",
                             "这些分数是更新版本的 snakepit 写的；请升级后再打开"});
  }
  const Rules rules = read_rules(root);
  Heading heading{stored_assignment(db, assignment), rules, read_scheme(root, rules), {}};
  heading.assignment.rules = rules.ruleset->name;
  heading.assignment.deadline = deadline_in(root);
  heading.assignment.late = {json["late_days"], json["late_percent"]};
  if (root.find("tournament")) heading.tournament = json["tournament"];
  return heading;
}

store::Series Heading::series(const store::Connection& db, const std::string& account, int version,
                              const Milestone& milestone) const {
  // A setting that a later release adds must not cut a mark off from its games, so each mark
  // records this key.
  store::Series found{account, version, assignment.id,
                      digest(json_text(rules_json(rules)) + milestone.against)};
  store::load_games(db, found);
  return found;
}

}  // namespace snakepit::service
