#include "store/database.h"
#include "store/accounts.h"
#include "store/course.h"
#include "store/sheets.h"
#include "support/support.h"

namespace snakepit::store {
namespace {

TEST(Database, RollsBackAChangeThatThrows) {
  const TempFolder folder;
  Database db(folder.path() / "course.db");
  EXPECT_THROW(db.write([](const Connection& writer) {
    set_sign_up_open(writer, true);
    throw std::logic_error("half done");
  }),
               std::logic_error);
  EXPECT_FALSE(is_sign_up_open(*db.read()));
}

TEST(Database, ShowsAReaderOneMoment) {
  const TempFolder folder;
  Database db(folder.path() / "course.db");
  auto reader = db.read();
  EXPECT_FALSE(is_sign_up_open(*reader));
  db.write([](const Connection& writer) { set_sign_up_open(writer, true); });
  EXPECT_FALSE(is_sign_up_open(*reader));
  reader.reset();
  EXPECT_TRUE(is_sign_up_open(*db.read()));
}

TEST(Database, AsksForRoomUntilAChangeFitsOrThereIsNone) {
  const TempFolder folder;
  int evictions = 0;
  Database db(folder.path() / "course.db", [&] { return ++evictions < 3; });
  const auto grow = [&](bool is_freed) {
    db.write([&](const Connection& writer) {
      writer.number(is_freed && evictions > 0 ? "PRAGMA max_page_count = 100000"
                                              : "PRAGMA max_page_count = 1");
      writer.run("INSERT INTO course VALUES ('large', zeroblob(100000))");
    });
  };
  EXPECT_THROW(grow(false), std::system_error);
  EXPECT_EQ(std::exchange(evictions, 0), 3);
  grow(true);
  EXPECT_EQ(evictions, 1);
  EXPECT_EQ(db.read()->number("SELECT count(*) FROM course WHERE key = 'large'"), 1);
}

TEST(Database, KeepsAPublishedSheetFromAnyChange) {
  const TempFolder folder;
  Database db(folder.path() / "course.db");
  const TournamentId id = db.write([](const Connection& writer) {
    add_account(writer, {"teacher", SnakeId(1), true, "hash"});
    const TournamentId added =
        add_tournament(writer, {.teacher = "teacher"}, {{Rules::standard()}}, {});
    save_sheet(writer, added, {}, "draft");
    save_sheet(writer, added, {}, "final");
    publish_sheet(writer, added, 5);
    return added;
  });
  EXPECT_ANY_THROW(
      db.write([&](const Connection& writer) { save_sheet(writer, id, {}, "other"); }));
  EXPECT_ANY_THROW(
      db.write([](const Connection& writer) { writer.run("UPDATE sheets SET record = ''"); }));
  EXPECT_EQ(sheet_record(*db.read(), id, 1), "final");
}

}  // namespace
}  // namespace snakepit::store
