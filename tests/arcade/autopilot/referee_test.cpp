#include "arcade/autopilot/referee.h"
#include "support/support.h"

namespace snakepit::autopilot {
namespace {

using enum Heading;

TEST(Referee, JudgesEachKindOfStep) {
  struct Case {
    const char* name;
    std::vector<Cell> body;
    Heading move;
    Verdict verdict;
    std::vector<Cell> after;
  };
  const std::vector<Cell> ring{{0, 0}, {1, 0}, {1, 1}, {0, 1}};
  const std::vector<Cell> hook{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 2}};
  const std::vector<Case> cases{
      {"a step", {{0, 1}, {0, 0}}, right, Verdict::moved, {{0, 2}, {0, 1}}},
      {"the edge", {{0, 1}}, up, Verdict::died, {{0, 1}}},
      {"the far edge", {{0, 2}}, right, Verdict::died, {{0, 2}}},
      {"reversing onto the tail", {{0, 1}, {0, 0}}, left, Verdict::died, {{0, 1}, {0, 0}}},
      {"the tail's cell", ring, right, Verdict::moved, {{0, 1}, {0, 0}, {1, 0}, {1, 1}}},
      {"the cell before the tail", hook, right, Verdict::died, hook},
      {"food", {{1, 1}, {1, 0}}, right, Verdict::ate, {{1, 2}, {1, 1}, {1, 0}}},
      {"the last food",
       {{0, 2}, {0, 1}, {0, 0}, {1, 0}, {1, 1}},
       down,
       Verdict::won,
       {{1, 2}, {0, 2}, {0, 1}, {0, 0}, {1, 0}, {1, 1}}},
  };
  for (const Case& given : cases) {
    Referee referee({2, 3}, given.body);
    referee.place_food({1, 2});
    EXPECT_EQ(referee.step(given.move), given.verdict) << given.name;
    EXPECT_TRUE(std::ranges::equal(referee.board().body(), given.after)) << given.name;
    EXPECT_EQ(referee.free_cells().size(), 6 - given.after.size()) << given.name;
  }
}

}  // namespace
}  // namespace snakepit::autopilot
