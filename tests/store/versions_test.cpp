#include "store/versions.h"
#include "store/accounts.h"
#include "store/deadlines.h"
#include "store/roster.h"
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

  TempFolder folder;
  Database db{folder.path() / "course.db"};
};

TEST_F(Versions, CountByWhenTheyCameInWhateverOrderTheyAreBuilt) {
  const std::array builds{receive(10), receive(20), receive(20), receive(21)};
  db.write([](const Connection& writer) { set_course_deadline(writer, "classic", 20); });
  EXPECT_THAT(handed_in(*db.read(), kStudent, "classic").queued, ElementsAre(3, 2, 1));
  judge(builds[3], true);
  judge(builds[1], true);
  EXPECT_THAT(handed_in(*db.read(), kStudent, "classic").queued, ElementsAre(3));
  judge(builds[2], false);
  judge(builds[0], true);
  EXPECT_EQ(handed_in(*db.read(), kStudent, "classic").version, 2);
  EXPECT_EQ(active_version(*db.read(), kStudent, "classic"), 4);
  EXPECT_TRUE(queued_builds(*db.read()).empty());
}

// A table that is added later and forgotten in the move would keep the old ID.
TEST_F(Versions, LeaveNoRowBehindWhenTheirIdIsCorrected) {
  judge(receive(10), true);
  const Build waiting = receive(20);
  db.write([](const Connection& writer) {
    put_on_roster(writer, kStudent, "甲", "一班");
    add_session(writer, kStudent, "token");
    set_extension(writer, kStudent, "classic", 99);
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
