#include <nlohmann/json.hpp>

#include "core/text.h"
#include "game/position_json.h"
#include "game/rules_file.h"
#include "rulesets/classic/parts.h"
#include "support/support.h"

namespace snakepit {
namespace {

Rules rules_from(const std::string& text) {
  return parse_rules_file(text, "course.toml");
}

SavedPosition position_from(const std::string& text) {
  return read_position(JsonField(parse_json(text)));
}

TEST(RulesFile, OfVersionOneOpens) {
  const Settings settings = rules_from(contents(project_file("tests/data/rules-v1.toml"))).settings;
  EXPECT_EQ(settings.ticks, 100);
  EXPECT_EQ(classic::options_of(settings).shield_weight, 2.5);
  EXPECT_FALSE(classic::options_of(settings).food_narrows);
  EXPECT_EQ(settings.move_ms, 100);
}

TEST(RulesFile, MeansTheSameHoweverItIsSaved) {
  const std::string text = "# 课程规则\nticks = 100\n[food]\nshield = 5\n";
  Rules expected = Rules::standard();
  expected.settings.ticks = 100;
  expected.settings.options.as<classic::Options>().shield_weight = 5;
  for (const std::string& saved :
       {text, encoded(text, "GBK"), "\uFEFF" + replace_all(text, "\n", "\r\n"),
        encoded("\uFEFF" + text, "UTF-16LE"),
        std::string("Rules = 'Classic'\nTICKS = \"100\"\nfood.shield = 5.0"),
        rules_file_text(expected)}) {
    EXPECT_EQ(rules_from(saved), expected) << saved;
  }
}

TEST(RulesFile, ErrorsNameFilePlaceAndCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"\nfood.shield = -1",
       "course.toml:2:6: food.shield must be a number from 0 to 1000000, not \"-1\""},
      {"ticks = 1.5", "course.toml:1:1: ticks must be a whole number"},
      {"food.bean1 = nan", "food.bean1 must be a number"},
      {"food_narrows = 2", "food_narrows must be true or false"},
      {"tics = 5", "course.toml:1:1: there is no setting \"tics\"; the settings are ticks,"},
      {"ticks = 5\nTicks = 6", "\"ticks\" is set twice"},
      {"\n\nticks ＝ 5", "course.toml:3:7: not valid TOML"},
      {"rules = 'chess'", "course.toml:1:1: there is no ruleset \"chess\""},
      {"version = 2", "reads rules files of version 1"},
      {"[food]\nbean1=0\nbean2=0\nbean3=0\nbean5=0\ngrowth=0\nshield=0",
       "course.toml: food.bean1, "},
      {replace_all(std::string(100'000, '.'), ".", "a.") + "a = 1", "at most 1000 dots"},
  };
  for (const auto& entry : cases)
    EXPECT_THAT(input_error([&] { rules_from(entry.first); }), HasSubstr(entry.second));
}

TEST(RulesFile, TakesLettersOfAnyScriptWhereverTheyStand) {
  for (const std::string letter : {"¡", "é", "ҙ", "、", "し", "﹐"}) {
    const auto error_in = [&](std::string_view text) {
      return input_error([&] { rules_from(replace_all(text, "@", letter)); });
    };
    EXPECT_EQ(error_in("ticks = 5 # @"), "no error");
    EXPECT_THAT(error_in("@ = 5"), AllOf(HasSubstr("1:1: not valid TOML"), HasSubstr(letter)));
    EXPECT_THAT(error_in("ticks = 5@"), HasSubstr("1:10: not valid TOML"));
    EXPECT_THAT(error_in("'@' = 5"), HasSubstr("there is no setting " + quote(letter)));
    EXPECT_THAT(error_in("rules = \"\"\"\\\n@\"\"\""), HasSubstr("no ruleset " + quote(letter)));
  }
}

TEST(PositionFile, OfVersionOneOpensWhole) {
  const std::string text = contents(project_file("tests/data/position-v1.json"));
  const SavedPosition saved = position_from(text);
  EXPECT_EQ(position_json(saved.position, saved.rules), Json::parse(text));
}

TEST(PositionFile, TypedByHandMayBeShort) {
  const SavedPosition saved =
      position_from(R"({"snakes": [{"id": 2019101404, "body": [[5,5]], "heading": 1},
                                                           {"id": "2019101405", "alive": false}]})");
  EXPECT_EQ(saved.position.snakes[0].id, SnakeId(2019101404));
  EXPECT_TRUE(saved.position.snakes[0].alive());
  EXPECT_FALSE(saved.position.snakes[1].alive());
  EXPECT_FALSE(saved.has_seed);
}

TEST(PositionFile, OfClassicDropsABestScoreAndSoSavesTrue) {
  const SavedPosition saved = position_from(
      R"({"snakes": [{"id": 2019101404, "body": [[5,5]], "heading": 1, "best_score": 7}]})");
  EXPECT_FALSE(position_json(saved.position, saved.rules)["snakes"][0].contains("best_score"));
  EXPECT_EQ(position_from(json_text(position_json(saved.position, saved.rules))).position,
            saved.position);
}

TEST(PositionFile, ErrorsNamePlaceAndCause) {
  const std::string good =
      R"({"tick": 3, "food": [[5,6,-2]], "snakes": [{"id": "2019101404", "body": [[5,5],[5,4]], "heading": 2, "score": 0}]})";
  const std::vector<std::array<std::string, 3>> cases{
      {"[5,4]", "[5,40]", "snakes[0].body[1][1]: must be a whole number from 0 to 39, not 40"},
      {"[5,4]", "[7,7]", "snakes[0].body[1]: is not next to"},
      {"[[5,5],[5,4]]", "[]", "snakes[0].body: must have 1 to"},
      {"\"heading\": 2", "\"heading\": 4", "snakes[0].heading: must be"},
      {"\"heading\": 2,", "", "snakes[0]: \"heading\" is missing"},
      {"\"score\": 0", "\"score\": 1e30", "snakes[0].score: must be"},
      {"score", "scor", "snakes[0]: unknown key \"scor\""},
      {"2019101404", "42", "snakes[0].id: \"42\" is not an ID"},
      {"-2]", "-101]", "food[0][2]: must be -1 to -99"},
      {"[5,6,-2]", "[5,6,-2],[5,6,-1]", "food[1]: that cell already holds food"},
      {"\"tick\": 3", R"("tick": 3, "tick": 4)", "\"tick\" stands twice"},
      {"\"tick\": 3", "\"version\": 2", "a newer release"},
      {"3,", "3\n,,", "line 2, column 2"},
      {"3,", std::string(100'000, '['), "nested more than 32 deep"},
  };
  for (const auto& entry : cases) {
    EXPECT_THAT(input_error([&] { position_from(replace_all(good, entry[0], entry[1])); }),
                HasSubstr(entry[2]));
  }
}

TEST(RulesFile, ErrorsAreInChineseToo) {
  try {
    rules_from("ticks = 1.5");
    FAIL();
  } catch (const InputError& error) {
    EXPECT_EQ(error.message().chinese,
              "course.toml:1:1：ticks 必须是 1 到 10000 之间的整数，而不是 \"1.5\"");
  }
}

TEST(RulesFile, ThatIsEmptyIsRefused) {
  EXPECT_THAT(input_error([] { parse_rules_file("\xEF\xBB\xBF\r\n", "a.toml"); }),
              HasSubstr("a.toml: the file is empty"));
}

}  // namespace
}  // namespace snakepit
