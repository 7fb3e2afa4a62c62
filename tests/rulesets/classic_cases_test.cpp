#include <nlohmann/json.hpp>
#include <sstream>

#include "core/text.h"
#include "game/position_json.h"
#include "support/positions.h"
#include "support/support.h"

namespace snakepit {
namespace {

struct Case {
  std::string name;
  std::string line;
};

std::vector<Case> load_cases() {
  const std::string text = contents(project_file("tests/data/classic-rules.jsonl"));
  std::vector<Case> cases;
  for (const std::string_view line : split_lines(text))
    cases.push_back({Json::parse(line)["name"], std::string(line)});
  return cases;
}

class ClassicCase : public testing::TestWithParam<Case> {
 protected:
  const Json given = Json::parse(GetParam().line);
  const Position before = read_position(JsonField(given["before"])).position;
};

TEST_P(ClassicCase, PlaysTheTick) {
  Answers answers;
  for (const Json& move : given["moves"]) {
    answers.push_back(move.is_null() ? std::nullopt : std::optional(move.get<Move>()));
  }
  const Json after = position_json(Rules::standard().after(before, answers), Rules::standard());
  for (const char* key : {"tick", "food", "snakes"})
    EXPECT_EQ(after[key], given["after"][key]) << key;
}

TEST_P(ClassicCase, ShowsTheNumbers) {
  std::istringstream input(input_for(before, 0));
  Json seen = Json::array();
  for (const Cell cell : before.board()) {
    int number = 0;
    ASSERT_TRUE(input >> number);
    if (number != 0) seen.push_back({cell.row, cell.column, number});
  }
  EXPECT_EQ(seen, given["first_snake_sees"]);
  EXPECT_TRUE((input >> std::ws).eof());
}

INSTANTIATE_TEST_SUITE_P(Rules, ClassicCase, testing::ValuesIn(load_cases()), CaseName());

}  // namespace
}  // namespace snakepit
