#include <nlohmann/json.hpp>
#include <sstream>

#include "core/text.h"
#include "game/position_json.h"
#include "support/positions.h"
#include "support/support.h"

namespace snakepit {
namespace {

void check_next_position(const Json& given, const Position& before) {
  Answers answers;
  for (const Json& move : given["moves"]) {
    answers.push_back(move.is_null() ? std::nullopt : std::optional(move.get<Move>()));
  }
  const Json after = position_json(Rules::standard().after(before, answers), Rules::standard());
  for (const char* key : {"tick", "food", "snakes"})
    EXPECT_EQ(after[key], given["after"][key]) << key;
}

void check_numbers_shown(const Json& given, const Position& before) {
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

// One test, since as parameters the cases would be read at the start of every other test too.
TEST(ClassicCases, PlayTheTickAndShowTheNumbers) {
  const std::string text = contents(project_file("tests/data/classic-rules.jsonl"));
  ASSERT_FALSE(text.empty());
  for (const std::string_view line : split_lines(text)) {
    const Json given = parse_json(line);
    SCOPED_TRACE(given["name"].get<std::string>());
    const Position before = read_position(JsonField(given["before"])).position;
    check_next_position(given, before);
    check_numbers_shown(given, before);
  }
}

}  // namespace
}  // namespace snakepit
