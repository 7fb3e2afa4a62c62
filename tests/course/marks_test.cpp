#include "core/random.h"
#include "core/text.h"
#include "course/assignment.h"
#include "course/term_book.h"
#include "support/support.h"

namespace snakepit {
namespace {

// A bot that scores 1 with that chance.
Judgement verdict_on(int percent, float chance, Random& random) {
  const Milestone milestone{Goal::scores, 1, "", percent, 1};
  std::vector<GameResult> games;
  for (const std::size_t look : kLooks) {
    while (games.size() < look) games.push_back({{.score = random.fraction() < chance ? 1 : 0}});
    if (const std::optional<Judgement> verdict = judge(milestone, games)) return *verdict;
  }
  throw std::logic_error("the last look gave no verdict");
}

TEST(Milestones, TakeFewGamesWhereTheAnswerIsPlain) {
  using testing::FieldsAre;
  Random random(1);
  EXPECT_THAT(verdict_on(50, 1, random), FieldsAre(20, 20, true, false));
  EXPECT_THAT(verdict_on(90, 0, random), FieldsAre(20, 0, false, false));
  EXPECT_THAT(verdict_on(90, 1, random), FieldsAre(100, 100, true, false));
  EXPECT_THAT(verdict_on(100, 1, random), FieldsAre(100, 100, true, false));
  EXPECT_FALSE(verdict_on(100, 0.8F, random).is_met);
}

TEST(Milestones, AreRightAboutBotsOffTheLineAndSayWhenOneIsOnIt) {
  constexpr int kBots = 300;
  Random random(2);
  int wrong = 0;
  int close = 0;
  for (int bot = 0; bot < kBots; ++bot) {
    wrong += int{verdict_on(50, 0.4F, random).is_met} + int{!verdict_on(50, 0.6F, random).is_met} +
             int{verdict_on(90, 0.84F, random).is_met} + int{!verdict_on(90, 0.95F, random).is_met};
    close += int{verdict_on(50, 0.5F, random).is_close};
  }
  EXPECT_LE(wrong, 1);
  EXPECT_GE(close, kBots * 98 / 100);
}

TEST(Milestones, CountNeitherTheTickOfDeathNorADraw) {
  const Milestone lives{Goal::lives, 100, "", 90, 1};
  EXPECT_FALSE(lives.holds_in({{.ticks = 100, .death = "wall"}}));
  EXPECT_TRUE(lives.holds_in({{.ticks = 101, .death = "wall"}}));
  EXPECT_TRUE(lives.holds_in({{.ticks = 100}}));
  const Milestone beats{Goal::beats, 0, "greedy", 50, 1};
  EXPECT_FALSE(beats.holds_in({{.score = 3}, {.score = 3}}));
  EXPECT_TRUE(beats.holds_in({{.score = 4}, {.score = 3}}));
}

TEST(Marks, TakeTheRanksShareFromATableOfNumbers) {
  const auto read = [](const std::vector<std::string>& grades) { return as_percentages(grades); };
  EXPECT_THAT(read({"95", "62.5"}), ElementsAre(95, 62.5));
  EXPECT_THAT(read({"95", "F"}), ElementsAre());
  EXPECT_THAT(read({"5", "3"}), ElementsAre());
  EXPECT_EQ(rank_share(1, 4), 1);
  EXPECT_EQ(rank_share(4, 4), 0.25);
}

TEST(TermBook, WeighsEachMarkAndWritesWhatTheSitesRead) {
  const TermBook book{{{"期中", 40, 1}, {"Final", 200, 3}},
                      {{{SnakeId::parse("0020123456"), "=甲", "1"}, {{30, "a, \"b\""}, {100.5}}},
                       {{SnakeId::parse("2020123457"), "乙", ""}, {{}, {0}}}}};
  EXPECT_EQ(book.total(book.rows[0]), 56.44);
  EXPECT_EQ(book.total(book.rows[1]), std::nullopt);
  EXPECT_EQ(replace_all(book.canvas_csv(), "\"", ""),
            "Student,ID,SIS User ID,SIS Login ID,Section,期中,Final\r\n"
            "Points Possible,,,,,40,200\r\n"
            "'=甲,,0020123456,0020123456,1,30,100.5\r\n"
            "乙,,2020123457,2020123457,,,0\r\n");
  EXPECT_THAT(book.moodle_csv(), testing::EndsWith(",-,,0,\r\n"));
  EXPECT_THAT(book.moodle_csv(),
              testing::HasSubstr("\n\"0020123456\",\"'=甲\",75,\"a, \"\"b\"\"\",50.25,\r\n"));
}

}  // namespace
}  // namespace snakepit
