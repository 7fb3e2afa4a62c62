#include "arcade/autopilot/errand.h"
#include "arcade/autopilot/flood.h"
#include "arcade/autopilot/record.h"
#include "support/support.h"

namespace snakepit::autopilot {
namespace {

Tally tally_of(const char* name, Size size, std::uint64_t games,
               std::uint64_t most_steps = UINT64_MAX) {
  Tally tally;
  for (std::uint64_t seed = 0; seed < games; ++seed) {
    tally.add(play(size, strategy_named(name), seed, most_steps));
  }
  return tally;
}

TEST(Patrol, GoesVerticallyFirstAndThenTowardItsTail) {
  const auto move_of = [](const std::vector<Cell>& body, Cell food) {
    Referee referee({}, body);
    referee.place_food(food);
    return strategy_named("patrol").make({})->plan(referee.board()).moves.at(0);
  };
  EXPECT_EQ(move_of({{5, 5}}, {9, 9}), Heading::down);
  EXPECT_EQ(move_of({{5, 5}}, {5, 1}), Heading::left);
  EXPECT_EQ(move_of({{5, 5}, {6, 5}, {6, 6}, {6, 7}, {5, 7}}, {9, 5}), Heading::right);
  EXPECT_EQ(move_of({{5, 0}, {6, 0}, {7, 0}}, {9, 0}), Heading::right);
}

TEST(Patrol, MakesOneLapOfTheBorderPastLengthThirty) {
  Flight flight({}, strategy_named("patrol").make({}), 3);
  while (!flight.planned().empty() && flight.mode() != Mode::lap) flight.step();
  EXPECT_GT(flight.board().length(), 30);
  const Cell start = flight.board().head();
  EXPECT_EQ(start.row, 0);
  for (int step = 0; step < 116; ++step) {
    flight.step();
    const Cell head = flight.board().head();
    ASSERT_TRUE(head.row % 29 == 0 || head.column % 29 == 0);
  }
  EXPECT_EQ(flight.board().head(), start);
}

TEST(Patrol, PassesTheClassroomTestInMostGames) {
  int passes = 0;
  for (std::uint64_t seed = 0; seed < 100; ++seed) {
    passes += play({}, strategy_named("patrol"), seed, 6000).meals.size() >= 100 ? 1 : 0;
  }
  EXPECT_GE(passes, 60);
}

TEST(Cycle, VisitsEveryCellOnceInALap) {
  const Size size{6, 9};
  Flight flight(size, strategy_named("cycle").make(size), 1);
  std::vector<int> visits(54);
  for (int step = 0; step < 2 * 54; ++step) {
    flight.step();
    ++visits[size.index_of(flight.board().head())];
  }
  EXPECT_THAT(visits, testing::Each(2));
}

TEST(Planner, BeatsThePublishedFigures) {
  const Tally small = tally_of("best", {10, 10}, 12);
  EXPECT_EQ(small.wins, 12U);
  EXPECT_LT(small.mean_steps(), 967);
  const Tally large = tally_of("fast", {}, 3);
  EXPECT_EQ(large.wins, 3U);
  EXPECT_LT(large.mean_steps(), 39'000);
}

TEST(Planner, PlaysTheLargestAndTheThinnestBoards) {
  for (const Size size : {Size{100, 100}, {2, 100}, {99, 3}, {62, 62}}) {
    const Tally tally = tally_of("fast", size, 1, 3000);
    EXPECT_EQ(tally.deaths, 0U);
    EXPECT_GT(tally.foods, 20U);
  }
}

// Rows of 64 bits and more take other paths through the bitboard.
TEST(Flood, AgreesWithAPlainSearch) {
  for (const Size size : {Size{8, 8}, {5, 62}, {4, 63}, {3, 100}, {30, 7}}) {
    const Town town(size);
    Flight flight(size, strategy_named("fast").make(size), 2);
    while (2 * flight.foods() < size.cells()) flight.step();
    const Timetable snake(town, flight.board());
    for (const Roads* roads : {&town.streets(), &town.open_ground()}) {
      int expected = 0;
      for (const Spot spot : town.spots()) {
        if (snake.opens[spot] == 0)
          expected += Errand(town, *roads, snake, spot, {}).earliest[spot];
      }
      Flood flood(town, *roads);
      flood.start(snake);
      int total = 0;
      for (int dry = size.cells() - snake.length(); dry > 0; dry = flood.spread()) total += dry;
      EXPECT_EQ(total, expected) << size.rows << " by " << size.columns;
    }
  }
}

}  // namespace
}  // namespace snakepit::autopilot
