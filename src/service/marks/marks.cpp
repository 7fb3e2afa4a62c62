// What staff do to marks.

#include "service/marks/marks.h"

#include <cmath>
#include <nlohmann/json.hpp>

#include "core/text.h"
#include "service/marks/heading.h"
#include "service/marks/mark_sheet.h"
#include "service/marks/marking_runs.h"
#include "store/actions.h"
#include "store/course.h"
#include "store/roster.h"
#include "store/term/assignments.h"

namespace snakepit::service {
namespace {

constexpr std::size_t kMaxOverrideReasonBytes = 2000;
constexpr std::size_t kMaxFeedbackBytes = 4000;

// The one that is named, or else the assignment's latest that is done.
store::TournamentId tournament_for(const store::Connection& db, const Assignment& assignment,
                                   const JsonField& body) {
  const std::optional<JsonField> named = body.find("tournament");
  for (const store::StoredTournament& each : store::all_tournaments(db)) {
    if (each.state == store::JobState::done &&
        (named ? each.id == named->integer(1, INT32_MAX) : each.assignment == assignment.id))
      return each.id;
  }
  throw Refusal(Reason::conflict,
                {"the rank gives points, so play a tournament for this assignment first",
                 "名次占有分数，请先为这次作业举行一场比赛"});
}

MarkSheet marked_sheet(const store::Connection& db, Marks::Id id, std::string_view student = "") {
  stored_assignment(db, id);
  std::optional<MarkSheet> sheet = MarkSheet::latest(db, id, student);
  if (!sheet) {
    throw Refusal(Reason::conflict,
                  {"this assignment has not been marked yet", "这次作业还没有评分"});
  }
  return std::move(*sheet);
}

// A page says what it showed, so that nobody overwrites or publishes what they have not seen.
void expect_unchanged(const JsonField& body, const char* key, std::int64_t now) {
  if (!body.find(key) || body[key].wide_integer(0, INT64_MAX) == now) return;
  throw Refusal(Reason::conflict,
                {"someone has changed this meanwhile, so nothing was saved; look at it again",
                 "这里刚刚被别人修改过，这次没有保存；请重新查看"});
}

std::optional<std::int64_t> hundredths_in(const JsonField& body, int out_of) {
  const std::optional<JsonField> mark = body.find("mark");
  if (!mark) return std::nullopt;
  if (!mark->json().is_number() || mark->json() < 0 || mark->json() > out_of)
    mark->reject(tr("must be a number from 0 to {}", "必须是 0 到 {} 之间的数", out_of));
  return std::llround(mark->json().get<double>() * 100);
}

}  // namespace

Marks::Marks(Host& host, GameQueue& games, Tournaments& tournaments)
    : host_(host), games_(games), tournaments_(tournaments) {
  run_markings(host, games);
}

void Marks::start(const Caller& caller, Id id, const JsonField& body) {
  const std::string& teacher = caller.teacher().id;
  body.allow_only({"tournament"});
  host_.db().write([&](const store::Connection& db) {
    const Assignment assignment = stored_assignment(db, id);
    std::optional<store::TournamentId> tournament;
    if (scheme_of(assignment, store::rules_of(db, assignment)).rank_points > 0)
      tournament = tournament_for(db, assignment, body);
    if (const std::optional<store::Marking> earlier = store::latest_marking(db, id))
      store::end_marking(db, earlier->id, store::JobState::stopped);
    store::add_marking(
        db,
        {0, id, teacher, caller.received, json_text(present_heading(db, assignment, tournament))},
        tournament ? json_text(tournaments_.ranks(caller, *tournament)) : "[]");
    store::log_action(db, teacher, "start_marking", {{"assignment_name", assignment.name}});
  });
  run_markings(host_, games_);
}

void Marks::stop(const Caller& caller, Id id) {
  caller.teacher();
  host_.db().write([&](const store::Connection& db) {
    if (const std::optional<store::Marking> marking = store::latest_marking(db, id))
      store::end_marking(db, marking->id, store::JobState::stopped);
  });
}

void Marks::adjust(const Caller& caller, Id id, const std::string& student, const JsonField& body) {
  caller.require_care_of(student);
  body.allow_only({"mark", "reason", "feedback", "last_adjustment"});
  host_.db().write([&](const store::Connection& db) {
    const std::optional<store::Member> member = store::find_member(db, student);
    if (!member || member->is_staff) throw_not_found(tr("student {}", "学生 {}", quote(student)));
    const MarkSheet sheet = marked_sheet(db, id, student);
    expect_unchanged(body, "last_adjustment", sheet.last_adjustment);
    store::Adjustment wanted =
        sheet.adjustments.contains(student) ? sheet.adjustments.at(student) : store::Adjustment();
    wanted.account = student;
    wanted.at = caller.received;
    wanted.out_of = sheet.out_of();
    wanted.author = caller.account().id;
    if (body.json().contains("mark")) {
      wanted.hundredths = hundredths_in(body, sheet.out_of());
      wanted.reason = wanted.hundredths ? label_in(body, "reason", kMaxOverrideReasonBytes) : "";
    }
    if (body.find("feedback")) wanted.feedback = prose_in(body, "feedback", kMaxFeedbackBytes);
    if (wanted.hundredths && wanted.reason.empty()) {
      throw Refusal(Reason::invalid, {"give a reason for the override; the student will read it",
                                      "请写明改分的理由；学生会看到它"});
    }
    store::add_adjustment(db, id, wanted);
    store::log_action(db, wanted.author, "adjust_mark",
                      {{"id", student},
                       {"assignment_name", stored_assignment(db, id).name},
                       {"mark", or_null(wanted.mark())},
                       {"reason", wanted.reason}});
  });
}

void Marks::publish(const Caller& caller, Id id, const JsonField& body) {
  const std::string& teacher = caller.teacher().id;
  body.allow_only({"is_published", "marking", "last_adjustment"});
  const bool is_published = body["is_published"].boolean();
  host_.db().write([&](const store::Connection& db) {
    const MarkSheet sheet = marked_sheet(db, id);
    const Assignment assignment = stored_assignment(db, id);
    if (is_published) {
      expect_unchanged(body, "marking", sheet.marking.id);
      expect_unchanged(body, "last_adjustment", sheet.last_adjustment);
      if (sheet.is_trial()) {
        throw Refusal(
            Reason::conflict,
            {"these marks are a trial; once a deadline has passed, mark again and publish",
             "这些分数只是试评；请在截止时间过后重新评分，再公布"});
      }
    }
    store::publish_marks(db, id, is_published ? sheet.marking.id : 0, caller.received);
    store::log_action(db, teacher, "publish_marks",
                      {{"assignment_name", assignment.name}, {"is_published", is_published}});
  });
}

}  // namespace snakepit::service
