#include "service/courses/assignments.h"

#include <nlohmann/json.hpp>

#include "core/text.h"
#include "store/actions.h"
#include "store/course.h"
#include "store/term/assignments.h"

namespace snakepit::service {
namespace {

constexpr std::size_t kMaxAssignments = 30;
constexpr std::size_t kMaxAssignmentNameBytes = 100;
constexpr int kMaxLateDays = 14;

void take_wishes(const store::Connection& db, const JsonField& body, Assignment& assignment) {
  body.allow_only({"name", "rules", "deadline", "late_days", "late_percent", "weight", "milestones",
                   "rank_points"});
  if (const std::optional<std::string> ruleset = text_in(body, "rules"))
    assignment = store::under_ruleset(db, assignment, Rules::named(*ruleset).ruleset->name);
  const Rules rules = store::rules_of(db, assignment);
  if (body.find("name")) assignment.name = label_in(body, "name", kMaxAssignmentNameBytes);
  if (body.json().contains("deadline")) assignment.deadline = deadline_in(body);
  const auto take = [&](const char* key, int& value, int most) {
    if (body.find(key)) value = body[key].integer(0, most);
  };
  take("late_days", assignment.late.days, kMaxLateDays);
  take("late_percent", assignment.late.percent, 100);
  take("weight", assignment.weight, 1000);
  Json scheme = parse_json(assignment.scheme);
  scheme.update(body.json());
  assignment.scheme = json_text(scheme_json(read_scheme(JsonField(scheme), rules)));
}

// A gradebook's columns go by these names.
void check_name(const std::vector<Assignment>& all, const Assignment& assignment) {
  for (const Assignment& other : all) {
    if (other.id == assignment.id || ascii_lower(other.name) != ascii_lower(assignment.name))
      continue;
    throw Refusal(Reason::conflict, {"give this assignment a name that no other has",
                                     "请给这次作业起一个与其他作业不同的名称"});
  }
}

}  // namespace

Json assignment_json(const Assignment& assignment) {
  Json json{{"assignment", assignment.id},       {"name", assignment.name},
            {"rules", assignment.rules},         {"deadline", or_null(assignment.deadline)},
            {"late_days", assignment.late.days}, {"late_percent", assignment.late.percent},
            {"weight", assignment.weight}};
  json.update(parse_json(assignment.scheme));
  return json;
}

void check_schemes(const store::Connection& db) {
  for (const Assignment& assignment : store::assignments(db)) {
    try {
      scheme_of(assignment, store::rules_of(db, assignment));
    } catch (const InputError& error) {
      throw InputError(tr("a milestone would no longer fit the rules; change it first ({})",
                          "有一个目标将不再符合规则，请先修改它（{}）", error.message()));
    }
  }
}

std::int64_t Assignments::save(const Caller& caller, std::optional<std::int64_t> id,
                               const JsonField& body) {
  const std::string& teacher = caller.teacher().id;
  return host_.db().write([&](const store::Connection& db) {
    const std::vector<Assignment> all = store::assignments(db);
    if (!id && all.size() >= kMaxAssignments) {
      throw Refusal(Reason::conflict, tr("a course has up to {} assignments",
                                         "一门课最多有 {} 次作业", kMaxAssignments));
    }
    Assignment assignment = id ? stored_assignment(db, *id) : Assignment{.rules = all.back().rules};
    take_wishes(db, body, assignment);
    check_name(all, assignment);
    assignment.id = store::save_assignment(db, assignment);
    store::log_action(db, teacher, id ? "change_assignment" : "add_assignment",
                      assignment_json(assignment));
    return assignment.id;
  });
}

void Assignments::remove(const Caller& caller, std::int64_t id) {
  const std::string& teacher = caller.teacher().id;
  host_.db().write([&](const store::Connection& db) {
    const Assignment assignment = stored_assignment(db, id);
    if (store::assignments(db).size() == 1 || store::has_results(db, id)) {
      throw Refusal(
          Reason::conflict,
          {"the only assignment cannot be deleted, nor one with tournaments or marks; a "
           "weight of 0 leaves it out of the total",
           "不能删除唯一的作业，也不能删除已有比赛或分数的作业；把权重设为 0 就不计入总评"});
    }
    store::drop_assignment(db, id);
    store::log_action(db, teacher, "remove_assignment", assignment_json(assignment));
  });
}

}  // namespace snakepit::service
