#include <future>
#include <nlohmann/json.hpp>

#include "core/zip.h"
#include "service/terms/logins.h"
#include "support/programs.h"
#include "support/refusals.h"

namespace snakepit::service {
namespace {

// The services as the routes have them, with no socket.
class Services : public testing::Test {
 protected:
  Caller sign_up(const std::string& id, const std::string& code) {
    logins.sign_up(site, id, "a long password", code, true);
    return {site.accounts.account_of(logins.log_in(site, id, "a long password")), false, 100};
  }

  Json upload(const Caller& student, const std::string& source) {
    std::promise<Json> report;
    site.submissions.upload(student, student.account().id + ".c", source, {}, "",
                            [&](const auto& outcome) { report.set_value(outcome().report); });
    return report.get_future().get();
  }

  TempFolder folder;
  Terms terms{
      {.data = folder.path() / "data", .listen = "", .cores = 2, .replay_quota_bytes = INT32_MAX}};
  Site& site = terms.find({}, "");
  Logins logins{terms};
  Caller teacher = sign_up("teacher", logins.new_teacher_code(false));
  Caller first = sign_up("2020123456", "");
  Caller second = sign_up("2020123457", "");
};

TEST_F(Services, TakeAnUploadToItsPublishedGrade) {
  site.course.change(teacher,
                     JsonField(parse_json(R"({"deadline": 100, "settings": {"ticks": 3}})")), {});
  const Json receipt = upload(first, R"(int main() { puts("1"); })")["receipt"];
  upload(second, R"(int main() { puts("3"); })");
  first.received = teacher.received = 101;
  EXPECT_EQ(upload(first, R"(int main() { puts("0"); })")["receipt"]["status"], "late");

  site.tournaments.start(teacher, JsonField(parse_json(R"({"games": 2})")), {});
  ASSERT_TRUE(eventually([&] { return site.tournaments.describe(teacher, 1)["state"] == "done"; }));
  site.tournaments.grade(teacher, 1,
                         JsonField(parse_json(R"({"grades": "rest=B", "is_published": true})")));
  const Json result = site.tournaments.own_results(first)["results"].at(0);
  EXPECT_EQ(result["is_final"], true);
  EXPECT_EQ(result["standing"]["grade"], "B");
  EXPECT_EQ(result["standing"]["sha256"], receipt["sha256"]);
}

TEST_F(Services, EnterInAFinalTheVersionsOfTheDeadline) {
  site.course.change(teacher,
                     JsonField(parse_json(R"({"deadline": 100, "settings": {"ticks": 3}})")), {});
  Caller late = sign_up("2020123458", "");
  upload(first, R"(int main() { puts("1"); })");
  const Json nothing = Json::object();
  EXPECT_THROW(site.finals.create(teacher, JsonField(nothing), {}), InputError);
  upload(second, R"(int main() { puts("3"); })");
  first.received = late.received = teacher.received = 101;
  upload(first, R"(int main() { puts("0"); })");
  upload(late, R"(int main() { puts("0"); })");

  const Json preview = site.finals.preview(teacher, JsonField(nothing), {});
  EXPECT_EQ(preview["is_frozen"], true);
  EXPECT_EQ(preview["players"].size(), 2);
  EXPECT_EQ(preview["left_out"].at(0)["reason"], "had no bot that compiles by the deadline");
  const Finals::Id id = site.finals.create(teacher, JsonField(nothing), {});
  EXPECT_EQ(store::final_players(*site.host.db().read(), id).at(0).seat.version, 1);
  EXPECT_EQ(parse_json(site.finals.show(second, id))["you"], 1);
  EXPECT_EQ(parse_json(site.finals.show(late, id))["you"], nullptr);
}

TEST_F(Services, MarkTheBestOfWhatCameInTimeAndOnEachLateDay) {
  constexpr int kDay = 86'400;
  const std::string sound = R"(int main() { puts("1"); })";
  const std::string faulty = R"(int main() { puts("left"); })";
  site.course.change(teacher, JsonField(parse_json(R"({"settings": {"ticks": 1}})")), {});
  site.assignments.save(teacher, 1, JsonField(parse_json(R"({"deadline": 100, "late_days": 2,
    "late_percent": 15, "rank_points": 0, "milestones": [{"goal": "no_faults", "points": 30}]})")));
  upload(first, faulty);
  upload(second, sound);
  first.received = second.received = 101 + kDay;
  const Json receipt = upload(first, sound)["receipt"];
  EXPECT_EQ(receipt["status"], "counts_if_better");
  EXPECT_EQ(receipt["penalty"], 30);
  upload(second, faulty);

  teacher.received = 101 + 2 * kDay;
  site.marks.start(teacher, 1, JsonField(Json::object()));
  ASSERT_TRUE(eventually([&] { return site.marks.list(teacher, 1)["run"].is_null(); }));
  const Json lines = site.marks.list(teacher, 1)["lines"];
  EXPECT_EQ(lines.at(0)["mark"], 21);
  EXPECT_EQ(lines.at(0)["record"]["best"], 1);
  EXPECT_EQ(lines.at(1)["mark"], 30);
  EXPECT_EQ(lines.at(1)["record"]["best"], 0);
}

TEST_F(Services, GoOnToTheNextAssignmentAtEachStudentsOwnDeadline) {
  site.assignments.save(teacher, 1, JsonField(parse_json(R"({"name": "a", "deadline": 100})")));
  site.assignments.save(teacher, {}, JsonField(parse_json(R"({"name": "b", "rules": "zone"})")));
  site.students.extend(teacher, second.account().id, 101, {});
  EXPECT_EQ(site.assignments.ruleset_for(first), "classic");
  first.received = second.received = 101;
  EXPECT_EQ(site.assignments.ruleset_for(first), "zone");
  EXPECT_EQ(site.assignments.ruleset_for(second), "classic");
  EXPECT_EQ(site.course.describe(first, "classic")["deadline"], 100);
}

TEST_F(Services, StayOnAnAssignmentThroughItsLateDaysAndKeepItsSettings) {
  site.assignments.save(teacher, 1, JsonField(parse_json(R"({"deadline": 99, "late_days": 1})")));
  site.assignments.save(teacher, {}, JsonField(parse_json(R"({"name": "Final"})")));
  teacher.assignment = 2;
  site.course.change(teacher, JsonField(parse_json(R"({"settings": {"ticks": 7}})")), {});
  EXPECT_EQ(site.course.describe(first, {})["assignment"], 1);
  EXPECT_EQ(site.course.describe(first, {})["settings"]["ticks"], 240);
  first.received += 86'400;
  EXPECT_EQ(site.course.describe(first, {})["settings"]["ticks"], 7);
}

TEST_F(Services, MarkAZipsRanksAndKeepAnOverridesShare) {
  const auto body = [](const char* text) { return parse_json(text); };
  const auto mark = [&] {
    site.marks.start(teacher, 1, JsonField(Json::object()));
    EXPECT_TRUE(eventually([&] { return site.marks.list(teacher, 1)["run"].is_null(); }));
    return site.marks.list(teacher, 1);
  };
  const std::string source = R"(int main() { puts("1"); })";
  site.course.change(teacher, JsonField(body(R"({"settings": {"ticks": 1}})")), {});
  site.assignments.save(teacher, 1, JsonField(body(R"({"deadline": 99, "late_days": 1})")));
  site.tournaments.start_of_zip(teacher, "a.zip",
                                write_zip({{"2020123456.c", source}, {"2020999999.c", source}}),
                                JsonField(body(R"({"games": 2})")), {});
  ASSERT_TRUE(eventually([&] { return site.tournaments.describe(teacher, 1)["state"] == "done"; }));
  site.tournaments.grade(teacher, 1, JsonField(body(R"({"grades": "rest=80"})")));
  upload(first, source);
  const Json marks = mark();
  EXPECT_EQ(marks["lines"][0]["mark"], 80);  // the late upload takes nothing off
  EXPECT_EQ(marks["ranked_strangers"], Json::array({"2020999999"}));

  site.marks.adjust(teacher, 1, "2020123457", JsonField(body(R"({"mark": 90, "reason": "ill"})")));
  site.assignments.save(teacher, 1, JsonField(body(R"({"rank_points": 10})")));
  EXPECT_EQ(site.marks.gradebook(teacher)["columns"][0]["is_outdated"], true);
  EXPECT_EQ(mark()["lines"][1]["mark"], 9);
  site.assignments.save(teacher, 1, JsonField(body(R"({"deadline": 100})")));
  mark();
  EXPECT_THAT(site.marks.gradebook(teacher)["columns"], testing::IsEmpty());  // it is a trial now
}

TEST_F(Services, CheckTheRightThemselves) {
  const Json nothing = Json::object();
  const JsonField body(nothing);
  const std::string& id = second.account().id;
  const std::vector<std::function<void(const Caller&)>> others_business{
      [&](const Caller& who) { site.accounts.reset_password(who, id); },
      [&](const Caller& who) { site.course.change(who, body, {}); },
      [&](const Caller& who) { site.course.action_log(who, {}); },
      [&](const Caller& who) { site.students.list(who, {}); },
      [&](const Caller& who) { site.students.preview(who, "a.csv", id); },
      [&](const Caller& who) { site.students.add(who, body); },
      [&](const Caller& who) { site.students.remove(who, id); },
      [&](const Caller& who) { site.students.correct_id(who, id, SnakeId(7)); },
      [&](const Caller& who) { site.students.extend(who, id, 200, {}); },
      [&](const Caller& who) { site.assignments.save(who, 1, body); },
      [&](const Caller& who) { site.assignments.remove(who, 1); },
      [&](const Caller& who) { site.staff.list(who); },
      [&](const Caller& who) { site.staff.invite(who, body); },
      [&](const Caller& who) { site.staff.withdraw(who, 1); },
      [&](const Caller& who) { site.staff.change(who, "teacher", body); },
      [&](const Caller& who) { site.staff.dismiss(who, "teacher"); },
      [&](const Caller& who) { site.marks.start(who, 1, body); },
      [&](const Caller& who) { site.marks.stop(who, 1); },
      [&](const Caller& who) { site.marks.adjust(who, 1, id, body); },
      [&](const Caller& who) { site.marks.publish(who, 1, body); },
      [&](const Caller& who) { site.marks.list(who, 1); },
      [&](const Caller& who) { site.marks.explain(who, 1, id); },
      [&](const Caller& who) { site.marks.gradebook(who); },
      [&](const Caller& who) { site.marks.export_gradebook(who, "canvas.csv"); },
      [&](const Caller& who) { site.finals.preview(who, body, {}); },
      [&](const Caller& who) { site.finals.create(who, body, {}); },
      [&](const Caller& who) { site.finals.remove(who, 1); },
      [&](const Caller& who) { site.finals.resume(who, 1); },
      [&](const Caller& who) { site.finals.control(who, 1, body); },
      [&](const Caller& who) { site.finals.prize_sheet(who, 1); },
      [&](const Caller& who) { site.looks.describe(who, id); },
      [&](const Caller& who) { site.looks.change(who, id, body); },
      [&](const Caller& who) { site.looks.list(who); },
      [&](const Caller& who) { site.looks.lock_all(who, body); },
      [&](const Caller& who) { terms.start(site, who, body); },
      [&](const Caller& who) { terms.change(site, who, body); },
      [&](const Caller& who) { site.submissions.progress(who, id); },
      [&](const Caller& who) { site.submissions.go_back(who, id, 1); },
      [&](const Caller& who) { site.submissions.source(who, id, 1); },
      [&](const Caller& who) { site.tournaments.start(who, body, {}); },
      [&](const Caller& who) { site.tournaments.start_of_zip(who, "a.zip", "", body, {}); },
      [&](const Caller& who) { site.tournaments.frozen_sources(who, {}); },
      [&](const Caller& who) { site.tournaments.choose_files(who, 1, body); },
      [&](const Caller& who) { site.tournaments.set_running(who, 1, false); },
      [&](const Caller& who) { site.tournaments.list(who); },
      [&](const Caller& who) { site.tournaments.describe(who, 1); },
      [&](const Caller& who) { site.tournaments.describe_bot(who, 1, id, {}); },
      [&](const Caller& who) { site.tournaments.preview_grading(who, 1, body); },
      [&](const Caller& who) { site.tournaments.grade(who, 1, body); },
      [&](const Caller& who) { site.tournaments.export_file(who, 1, {}, "standings.csv", ""); }};
  for (std::size_t index = 0; index < others_business.size(); ++index) {
    for (const Caller& who : {first, Caller()}) {
      EXPECT_THAT(outcome_of([&] { return others_business[index](who), "allowed"; }),
                  testing::ContainsRegex("^40[13] "))
          << index;
    }
  }
}

}  // namespace
}  // namespace snakepit::service
