// Whose file is whose, and which of a student's files comes first.

#include <fmt/format.h>

#include "course/claims.h"
#include "support/support.h"

namespace snakepit {
namespace {

using Paths = std::vector<std::string>;

// Later paths are newer.
HandIns export_of(const Paths& paths) {
  HandIns hand_ins;
  for (const std::string& path : paths)
    hand_ins.found.push_back({{path, Language::c, path}, std::ssize(hand_ins.found)});
  return hand_ins;
}

// "ID file" for each student, with a "?" if that file has a doubt.
Paths first_files(HandIns hand_ins, const ClassList& list = {}, const Choices& choices = {}) {
  Paths lines;
  for (const Claim& claim : claims_on(std::move(hand_ins), list, choices).by_id) {
    lines.push_back(fmt::format("{} {}{}", claim.id.text(), claim.files[0].hand_in.source.name,
                                claim.files[0].doubts.empty() ? "" : "?"));
  }
  return lines;
}

ClassList three_students() {
  return {{{SnakeId(2023201111), "张三", ""},
           {SnakeId(2023201148), "Li Si", ""},
           {SnakeId(2023201185), "王五", ""}}};
}

TEST(Claims, TheStudentsFolderDecides) {
  for (const ClassList& list : {ClassList(), three_students()}) {
    for (const std::string top : {"", "hw/", "hw_2026061523/", "2023201185/all/"}) {
      for (const char* file : {"snake_1718000000.c", "bot2026061523.c", "2023201111.c",
                               "opponents/2023201111.c", "2023201111_x/bot.c", "2019101404.c"}) {
        const Paths paths{top + "2023201111_x/snake.c", top + "2023201148_x/" + file};
        EXPECT_EQ(first_files(export_of(paths), list),
                  (Paths{"2023201111 " + paths[0], "2023201148 " + paths[1] + "?"}));
      }
    }
  }
}

TEST(Claims, TheFileNamedAfterTheStudentComesFirst) {
  Paths paths{"2023201111_x/2023201111.c", "2023201111_x/old/2023201111.c", "2023201111_x/snake.c",
              "2023201111_x/demo.c", "2023201111_x/rivals/2023201148.c"};
  for (; !paths.empty(); paths.erase(paths.begin())) {
    HandIns hand_ins = export_of(paths);
    hand_ins.found.push_back({{"2023201148.c", Language::c, ""}});
    const Claim claim = claims_on(hand_ins, {}, {}).by_id.at(0);
    EXPECT_EQ(claim.files[0].hand_in.source.name, paths[0]);
    EXPECT_EQ(claim.eligible, paths.size() == 5 || paths.size() == 2 ? 2U : 1U);
  }
}

TEST(Claims, AnExampleThatWasLeftInComesLast) {
  EXPECT_EQ(first_files(export_of({"2023201111/2019101404.c", "2023201111/demo.c",
                                   "2023201148_x_a.c", "2023201148_x_demo.c"})),
            (Paths{"2023201111 2023201111/2019101404.c?", "2023201148 2023201148_x_a.c"}));
}

TEST(Claims, AFolderThatHoldsAWholeClassNamesNobody) {
  const Paths paths{"2026061523/2023201111.c", "2026061523/2023201148_x/a.c",
                    "2026061523/2023201185.c", "template.c"};
  EXPECT_EQ(first_files(export_of(paths)),
            (Paths{"2023201111 " + paths[0], "2023201148 " + paths[1], "2023201185 " + paths[2]}));
  const Claims claims = claims_on(export_of({"2026061523/a.c", "2026061523/b.c"}), {}, {});
  EXPECT_EQ(claims.by_id.at(1).id, SnakeId(2099800002));
  EXPECT_THAT(claims.doubts.at(0).text.english, HasSubstr("2 IDs are made up"));
}

TEST(Claims, SeveralArgumentsAreStudentsOrClasses) {
  HandIns all;
  all.add("/home/1718000000/2023201111_x/", export_of({"a.c", "2023201185.c"}));
  all.add("2026061523.zip", export_of({"2023201148.c", "2023201185.c", "2023201199.c"}));
  EXPECT_EQ(first_files(all), (Paths{"2023201111 /home/1718000000/2023201111_x/a.c",
                                     "2023201148 2026061523.zip/2023201148.c",
                                     "2023201185 2026061523.zip/2023201185.c",
                                     "2023201199 2026061523.zip/2023201199.c"}));
}

TEST(Claims, TheRosterTellsIdsFromOtherNumbersAndKnowsNames) {
  const Paths paths{"4000000001_2023201111.c", "LI SI_4711_assignsubmission_file/2023201111.c",
                    "x_4000000002/2023201185.c", "2023209999_x/2023201111.c"};
  EXPECT_EQ(first_files(export_of(paths), three_students()),
            (Paths{"2023201111 " + paths[0], "2023201148 " + paths[1] + "?",
                   "2023201185 " + paths[2] + "?", "2023209999 " + paths[3] + "?"}));
}

TEST(Claims, ALoneNumberThatIsUnlikeTheOthersIsADoubt) {
  EXPECT_EQ(first_files(export_of({"snake_1718000000.c", "2019101404.c",
                                   "hw2026061523_2023201111.c", "2023201148.c", "2023201185.c"})),
            (Paths{"1718000000 snake_1718000000.c?", "2019101404 2019101404.c?",
                   "2023201111 hw2026061523_2023201111.c?", "2023201148 2023201148.c",
                   "2023201185 2023201185.c"}));
}

TEST(Claims, TheTeacherHasTheLastWord) {
  const HandIns hand_ins =
      export_of({"2023201111/2023201111.c", "2023201111/b.c", "2023201148/c.c", "2023201148/d.c"});
  EXPECT_EQ(first_files(hand_ins, {},
                        {{"2023201111/b.c", SnakeId(2023201111)},
                         {"2023201148/c.c", SnakeId(2023201185)},
                         {"2023201148/d.c", std::nullopt}}),
            (Paths{"2023201111 2023201111/b.c", "2023201185 2023201148/c.c"}));
  EXPECT_THAT(input_error([&] {
                claims_on(hand_ins, {}, {{"e.c", std::nullopt}});
              }),
              HasSubstr("\"e.c\" is not among"));
}

}  // namespace
}  // namespace snakepit
