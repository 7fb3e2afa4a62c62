// The corners that the one-tick cases leave out.

#include "game/death_report.h"
#include "rulesets/classic/parts.h"
#include "support/positions.h"
#include "support/support.h"

namespace snakepit {
namespace {

const Rules kRules = Rules::standard();

int count_food(const Position& position) {
  return static_cast<int>(
      std::ranges::count_if(position.food, [](Food food) { return food != Food::none; }));
}

TEST(Death, NamesItsTickCauseAndCulprit) {
  const Position after = kRules.after(
      position_of({straight_snake({0, 5}, Heading::up), straight_snake({10, 5}, Heading::right),
                   straight_snake({9, 6}, Heading::up), straight_snake({20, 5}, Heading::right),
                   straight_snake({20, 6}, Heading::left),
                   straight_snake({25, 5}, Heading::right)}),
      {Move::up, Move::right, Move::up, Move::right, Move::left, std::nullopt});
  EXPECT_EQ(after.snakes[0].death, (Death{4, Cause::wall, std::nullopt, {-1, 5}, 4}));
  EXPECT_EQ(after.snakes[1].death, (Death{4, Cause::body, 2, {10, 6}, 4}));
  EXPECT_EQ(after.snakes[2].death, std::nullopt);
  EXPECT_EQ(after.snakes[3].death, (Death{4, Cause::head, 4, {20, 6}, 4}));
  EXPECT_EQ(after.snakes[4].death, (Death{4, Cause::head, 3, {20, 5}, 4}));
  EXPECT_EQ(after.snakes[5].death, (Death{4, Cause::fault, std::nullopt, {25, 5}, 4}));
}

TEST(Death, TakesSnakesOfOneCellThatSwap) {
  const Position before = position_of(
      {straight_snake({5, 5}, Heading::right, 1), straight_snake({5, 6}, Heading::left, 1)});
  EXPECT_FALSE(anyone_alive(kRules.after(before, {Move::right, Move::left})));
}

TEST(Faults, GoStraightOnUntilTheyAreUsedUp) {
  Rules rules = kRules;
  rules.set("faults_allowed", "2");
  Position position = position_of({straight_snake({5, 5}, Heading::right)});
  for (int fault = 0; fault < 2; ++fault) position = rules.after(position, {std::nullopt});
  EXPECT_EQ(position.snakes[0].head(), Cell(5, 7));
  EXPECT_FALSE(anyone_alive(rules.after(position, {std::nullopt})));
}

TEST(Shield, CoversThreeTicks) {
  Position position = position_of(
      {straight_snake({5, 5}, Heading::right), straight_snake({5, 20}, Heading::left, 1)});
  position.snakes[0].shields = 1;
  position = kRules.after(position, {Move::shield, Move::up});
  EXPECT_EQ(position.snakes[0].shield_ticks, 2);
  // A long wall of snake that stands still across its way.
  position.snakes[1].body = straight_snake({5, 20}, Heading::right, 15).body;
  position.snakes[1].shields = 3;
  for (const bool survives : {true, true, false}) {
    position = kRules.after(position, {Move::right, Move::shield});
    EXPECT_EQ(position.snakes[0].alive(), survives);
  }
}

TEST(Drops, SkipFoodAndSurvivorsAndLoseWhatDoesNotFit) {
  Position before = position_of(
      {straight_snake({0, 5}, Heading::up, 5), straight_snake({2, 4}, Heading::right, 2)});
  before.snakes[0].score = 100;
  before.snakes[1].shield_ticks = 2;
  before.food[{1, 5}] = Food::shield;
  const Position after = kRules.after(before, {Move::up, Move::right});
  EXPECT_EQ((after.food[{0, 5}]), bean(10));
  EXPECT_EQ((after.food[{1, 5}]), Food::shield);
  EXPECT_EQ((after.food[{3, 5}]), bean(10));
  EXPECT_EQ(count_food(after), 3);
}

TEST(Drops, KeepTheLargerBeanWhicheverSeatLeftIt) {
  for (const auto& [first, second] : {std::pair{3, 7}, std::pair{7, 3}}) {
    Position before = position_of(
        {straight_snake({5, 5}, Heading::right), straight_snake({5, 7}, Heading::left)});
    before.snakes[0].score = first;
    before.snakes[1].score = second;
    const Position after = kRules.after(before, {Move::right, Move::left});
    EXPECT_EQ((after.food[{5, 6}]), bean(7));
    EXPECT_EQ(count_food(after), 1);
  }
}

TEST(Refill, ComesWhenDueAndNarrows) {
  struct Area {
    int tick;
    bool narrows;
    int items;
    Cell first;
    Cell last;
  };
  for (const Area& area :
       {Area{60, true, 1199, {0, 0}, {29, 39}}, Area{80, true, 599, {0, 10}, {29, 29}},
        Area{120, true, 399, {5, 10}, {24, 29}}, Area{120, false, 1199, {0, 0}, {29, 39}}}) {
    Rules rules = kRules;
    rules.settings.options.as<classic::Options>().food_count = 1200;
    rules.settings.options.as<classic::Options>().food_narrows = area.narrows;
    Position position = position_of({straight_snake({15, 15}, Heading::right, 1)});
    position.tick = area.tick - 2;
    position = rules.after(position, {Move::right});
    EXPECT_EQ(count_food(position), 0);
    position = rules.after(position, {Move::right});
    EXPECT_EQ(count_food(position), area.items);
    EXPECT_NE(position.food[area.first], Food::none);
    EXPECT_NE(position.food[area.last], Food::none);
  }
}

TEST(Refill, FollowsTheWeights) {
  std::map<Food, int> counts;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    for (const Food food : kRules.start(distinct_ids(1), seed).food) ++counts[food];
  }
  for (const auto& [food, weight] : std::map<Food, int>{{bean(1), 3},
                                                        {bean(2), 2},
                                                        {bean(3), 2},
                                                        {bean(5), 1},
                                                        {Food::growth, 1},
                                                        {Food::shield, 1}}) {
    EXPECT_NEAR(counts[food], 2000 * weight, 200);
  }
  EXPECT_EQ(counts[Food::none], 200 * 1100);
}

TEST(Rank, IsSharedByEqualScores) {
  Position position = kRules.start(distinct_ids(3), 1);
  position.snakes[0].score = position.snakes[2].score = 5;
  position.snakes[2].body.clear();
  EXPECT_THAT((std::array{rank_of(position, 0), rank_of(position, 1), rank_of(position, 2)}),
              ElementsAre(1, 3, 1));
}

TEST(Start, IsFairAndSafeForEveryCountAndLength) {
  for (std::size_t count = 1; count <= 25; ++count) {
    for (const int length : {1, 12, 16, 30}) {
      Rules rules = kRules;
      rules.settings.options.as<classic::Options>().start_length = length;
      Position position = rules.start(distinct_ids(count), count);
      SCOPED_TRACE(testing::Message() << count << " snakes of " << length);
      EXPECT_EQ(std::ranges::count(cells_under_snakes(position), true),
                std::ssize(position.snakes) * length);
      Answers straight_on;
      for (const Snake& snake : position.snakes) {
        EXPECT_EQ(distance(snake.head(), position.snakes[0].head()) % 2, 0);
        straight_on.emplace_back(toward(snake.heading));
      }
      for (int tick = 0; tick < 4; ++tick) rules.play_tick(position, straight_on);
      EXPECT_TRUE(std::ranges::all_of(position.snakes, &Snake::alive));
    }
  }
}

TEST(DeathReport, SaysWhatWouldHaveHelped) {
  Position corner =
      position_of({straight_snake({0, 5}, Heading::right), straight_snake({0, 6}, Heading::up, 5)});
  corner.snakes[1].shields = 1;
  EXPECT_EQ(death_report(kRules, corner, {Move::up, Move::shield}, 0),
            "Tick 4: turned up into the wall. Down was free.");
  EXPECT_EQ(
      death_report(kRules, corner, {Move::left, Move::shield}, 0),
      "Tick 4: tried to reverse, and so went on right into the head of 2019101405. Down was free.");
  EXPECT_EQ(death_report(kRules, corner, {Move::down, Move::shield}, 0), "");

  corner.snakes[1].body = {{0, 6}, {1, 6}, {1, 5}, {1, 4}};
  EXPECT_EQ(death_report(kRules, corner, {Move::down, Move::shield}, 0),
            "Tick 4: turned down into the body of 2019101405. No move was safe.");
  corner.snakes[0].shields = 1;
  EXPECT_THAT(death_report(kRules, corner, {Move::down, Move::shield}, 0),
              HasSubstr("A shield would have saved it."));
}

}  // namespace
}  // namespace snakepit
