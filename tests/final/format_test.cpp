#include "final/format.h"

#include "core/text.h"
#include "support/support.h"

namespace snakepit::finals {
namespace {

std::vector<std::string> fates_in(const Format& format, std::size_t index, std::size_t places) {
  const Stage& stage = format.stages[index];
  std::vector<std::string> fates;
  for (std::size_t place = 0; place < places; ++place) {
    const Outcome outcome =
        stage.outcome_at(place) ? stage.outcomes[*stage.outcome_at(place)] : Outcome();
    const std::string fate =
        outcome.goes_to ? format.stages[*outcome.goes_to].name.english : outcome.prize.english;
    if (fates.empty() || !fates.back().ends_with(":" + fate))
      fates.push_back(fmt::format("{}:{}", place + 1, fate));
  }
  return fates;
}

TEST(FinalFormat, IsTheCoursesOwnForAClassOfItsSize) {
  for (const std::size_t bots : {100, 173, 200}) {
    const Format format = Format::course(bots, 20);
    EXPECT_THAT(format.sizes(bots, 20), ElementsAre(bots, 10, 20));
    EXPECT_EQ(format.game_count(), 10 * 2 + 2 + 3);
    EXPECT_THAT(format.stages[0].points, ElementsAre(8, 7, 6, 5, 4, 3, 2, 1));
    EXPECT_THAT(format.stages[1].points, ElementsAre(10, 9, 8, 7, 6, 5, 4, 3, 2, 1));
    EXPECT_EQ(format.stages[2].points.front(), 20);
    EXPECT_EQ(format.stages[2].points.size(), 20);
    EXPECT_THAT(fates_in(format, 0, 20),
                ElementsAre("1:Final", "3:Play-off", "4:Merit prize", "7:"));
    EXPECT_THAT(fates_in(format, 1, 10), ElementsAre("1:Third prize", "5:Merit prize"));
    EXPECT_THAT(fates_in(format, 2, 20),
                ElementsAre("1:First prize", "5:Second prize", "13:Third prize"));
  }
}

TEST(FinalFormat, SeatsAClassOfAnySizeInAnyGame) {
  for (const std::size_t seats : {2, 3, 4, 5, 7, 8, 19, 20, 25}) {
    for (std::size_t bots = 2; bots <= kMaxBots; bots += bots < 220 ? 1 : 239) {
      for (const Format& format : {Format::course(bots, seats), Format::knockout(bots)}) {
        ASSERT_EQ(input_error([&] { format.sizes(bots, seats); }), "no error")
            << bots << " bots, " << seats << " seats";
        ASSERT_LE(format.stages.size(), kMaxStages);
        ASSERT_EQ(format.stages.back().groups, 1);
      }
    }
  }
}

TEST(StagesFile, HoldsEachFormat) {
  for (const std::size_t bots : {2, 3, 13, 45, 200, 2000}) {
    for (const Format& format :
         {Format::course(bots, 20), Format::knockout(bots), Format::one_game(2)})
      EXPECT_EQ(parse_stages_file(stages_file(format), "saved"), format) << stages_file(format);
  }
}

TEST(StagesFile, Version1OpensHoweverItIsSaved) {
  const std::string text = contents(project_file("tests/data/stages-v1.toml"));
  const Format format = parse_stages_file(text, "v1");
  EXPECT_THAT(format.sizes(9, 20), ElementsAre(9, 4));
  EXPECT_EQ(format.stages[0].name.chinese, "小组赛");
  EXPECT_THAT(format.stages[0].tie_breaks, ElementsAre(TieBreak::wins, TieBreak::score));
  EXPECT_THAT(fates_in(format, 0, 5), ElementsAre("1:Final", "3:Merit prize", "4:"));
  EXPECT_THAT(fates_in(format, 1, 4), ElementsAre("1:Cup", "2:Medal"));
  for (const std::string& saved :
       {encoded(replace_all(text, "\n", "\r\n"), "GBK"), encoded(text, "UTF-16"),
        replace_all(text, "goes_to = \"Final\"", "Goes-To = \"final\"")})
    EXPECT_EQ(parse_stages_file(saved, "v1"), format);
}

TEST(StagesFile, NamesThePlaceOfAMistake) {
  const std::string text = contents(project_file("tests/data/stages-v1.toml"));
  const auto error_with = [&](const char* right, const char* wrong) {
    return input_error(
        [&] { parse_stages_file(replace_all(text, right, wrong), "s").sizes(9, 4); });
  };
  EXPECT_THAT(error_with("version = 1", "version = 2"), HasSubstr("s:1:11: this release reads"));
  EXPECT_THAT(error_with("rounds", "round"), HasSubstr("s:7:9: there is no key \"round\""));
  EXPECT_THAT(error_with("groups = 2", "groups = 0"), HasSubstr("s:6:10: this must be a whole"));
  EXPECT_THAT(error_with("[3, 2, 1]", "[1, 2, 3]"), HasSubstr("s:8:14: points go from the first"));
  EXPECT_THAT(error_with("\"wins\"", "\"luck\""), HasSubstr("s:9:15: a tie-break is one of"));
  EXPECT_THAT(error_with("to = \"Final\"", "to = \"Groups\""),
              HasSubstr("s:11:27: no later stage"));
  EXPECT_THAT(error_with("places = 2, ", ""), HasSubstr("s:12:3: the outcome before has no"));
  EXPECT_THAT(error_with("name = \"Final\"", "name = \"groups\""), HasSubstr("s:15:1: an earlier"));
  EXPECT_THAT(error_with("points = [4", "groups = 2\npoints = [4"), HasSubstr("has one group"));
  EXPECT_EQ(
      error_with("groups = 2", "groups = 1"),
      "the stage \"Groups\": a game has 4 seats, so its 9 bots need at least 3 groups, not 1");
  EXPECT_THAT(error_with("groups = 2", "groups = 5"), HasSubstr("needs at least 10 bots"));
}

}  // namespace
}  // namespace snakepit::finals
