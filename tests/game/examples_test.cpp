#include "game/examples.h"
#include "support/support.h"

namespace snakepit {
namespace {

TEST(ExampleId, IsFoundInCodeAndNotInComments) {
  const auto found = [](std::string_view source) {
    return other_id_in(source, SnakeId(2'020'123'456), kExampleIds).value_or(SnakeId()).number();
  };
  EXPECT_EQ(found("/* 2020123456 */ long id = 2019101404LL;"), 2'019'101'404);
  EXPECT_EQ(found("if (cell == 1222634) {}"), 2'012'202'634);
  EXPECT_EQ(found("// 2019101404\n/* 9404 */ int big = 2000000000, other = 194042;"), 0);
  EXPECT_EQ(found("long me = 2020123456, rival = 2019101404;"), 0);
}

}  // namespace
}  // namespace snakepit
