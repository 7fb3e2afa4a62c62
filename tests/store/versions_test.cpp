#include "store/versions.h"
#include "store/accounts.h"
#include "store/deadlines.h"
#include "store/roster.h"
#include "store/term/markings.h"
#include "store/term/milestone_games.h"
#include "support/support.h"

namespace snakepit::store {
namespace {

constexpr const char* kStudent = "2020123456";

class Versions : public testing::Test {
 protected:
  Versions() {
    db.write([](const Connection& writer) {
      add_account(writer, {kStudent, SnakeId::parse(kStudent), false, "hash"});
    });
  }

  Build receive(std::int64_t at) {
    return db.write([&](const Connection& writer) {
      return add_version(writer, kStudent, {0, "classic", "2020123456.c", false, at, ""},
                         {"", Language::c, "source"});
    });
  }
  void judge(const Build& build, bool compiles) {
    db.write([&](const Connection& writer) { finish_build(writer, build, compiles, "{}"); });
  }

  HandedIn work() const { return handed_in(*db.read(), kStudent, assignment); }

  Assignment assignment{.id = 1, .rules = "classic"};
  TempFolder folder;
  Database db{folder.path() / "course.db"};
};

TEST_F(Versions, CountByWhenTheyCameInWhateverOrderTheyAreBuilt) {
  const std::array builds{receive(10), receive(20), receive(20), receive(21)};
  assignment.deadline = 20;
  EXPECT_THAT(work().queued, ElementsAre(3, 2, 1));
  judge(builds[3], true);
  judge(builds[1], true);
  EXPECT_THAT(work().queued, ElementsAre(3));
  judge(builds[2], false);
  judge(builds[0], true);
  EXPECT_EQ(work().version, 2);
  EXPECT_EQ(active_version(*db.read(), kStudent, "classic"), 4);
  EXPECT_TRUE(queued_builds(*db.read()).empty());
}

TEST_F(Versions, AreMarkedAsOfTheDeadlineAndOfEachLateDay) {
  constexpr int kDay = 86'400;
  assignment.deadline = 20;
  assignment.late.days = 2;
  for (const int at : {20, 21, 20 + kDay, 21 + kDay, 20 + 2 * kDay, 21 + 2 * kDay})
    judge(receive(at), true);
  using testing::FieldsAre;
  EXPECT_THAT(work().attempts, ElementsAre(FieldsAre(1, 0, testing::_), FieldsAre(3, 1, testing::_),
                                           FieldsAre(5, 2, testing::_)));
  EXPECT_EQ(work().version, 1);
  assignment.deadline = 19;
  EXPECT_THAT(work().attempts,
              ElementsAre(FieldsAre(2, 1, testing::_), FieldsAre(4, 2, testing::_)));
  EXPECT_EQ(work().version, 2);
  db.write([&](const Connection& writer) {
    set_extension(writer, kStudent, assignment, 21 + 2 * kDay);
  });
  EXPECT_THAT(work().attempts, ElementsAre(FieldsAre(6, 0, testing::_)));
}

// A table that is added later and forgotten in the move would keep the old ID.
TEST_F(Versions, LeaveNoRowBehindWhenTheirIdIsCorrected) {
  judge(receive(10), true);
  const Build waiting = receive(20);
  db.write([&](const Connection& writer) {
    put_on_roster(writer, kStudent, "甲", "一班");
    add_session(writer, kStudent, "token");
    set_extension(writer, kStudent, assignment, 99);
    add_adjustment(writer, 1, {0, kStudent, 0, "teacher", {}, "", "good"});
    add_mark(writer, add_marking(writer, {0, 1, "teacher", 0, "{}"}, "[]"), kStudent, "{}");
    set_progress(writer, kStudent, 1, "", "[]");
    correct_id(writer, find_member(writer, kStudent).value(), "2020123457");
  });
  const auto reader = db.read();
  EXPECT_EQ(find_build(*reader, waiting.id).value().account, "2020123457");
  EXPECT_EQ(seat_of(*reader, "2020123457", 1).id.text(), kStudent);
  EXPECT_EQ(find_member(*reader, "2020123457").value().name, "甲");
  for (Query column = reader->query("SELECT t.name, c.name FROM sqlite_master t, "
                                    "pragma_table_info(t.name) c WHERE t.type = 'table'");
       column.next();) {
    const std::string sql =
        "SELECT count(*) FROM " + column.text(0) + " WHERE \"" + column.text(1) + "\" = ?";
    EXPECT_EQ(reader->number(sql, kStudent), 0) << sql;
  }
}

}  // namespace
}  // namespace snakepit::store
