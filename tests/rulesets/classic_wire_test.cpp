#include <set>
#include <sstream>

#include "rulesets/classic/cell_numbers.h"
#include "rulesets/classic/parts.h"
#include "support/positions.h"
#include "support/support.h"

namespace snakepit {
namespace {

int number_at(const Position& position, Seat reader, Cell cell) {
  std::istringstream input(input_for(position, reader));
  int number = 0;
  for (int skipped = 0; skipped <= position.board().number_of(cell); ++skipped) input >> number;
  return number;
}

Position three_snakes(std::int64_t first, std::int64_t second) {
  Position position =
      position_of({straight_snake({5, 5}, Heading::right), straight_snake({9, 5}, Heading::right),
                   straight_snake({13, 5}, Heading::right)});
  position.snakes[0].id = SnakeId(first);
  position.snakes[1].id = SnakeId(second);
  return position;
}

TEST(Wire, ReadsOneIntegerAndNothingElse) {
  for (const char* good : {"3", "3\n", " \t3 \r\n\n", "03"})
    EXPECT_EQ(read_answer(good), Move::down) << good;
  EXPECT_EQ(read_answer("4"), Move::shield);
  for (const char* bad :
       {"", "\n", "5", "-1", "33", "3 3", "3\nok", "move 3", "3.0", "３", "4294967299"}) {
    EXPECT_EQ(read_answer(bad), std::nullopt) << bad;
  }
}

TEST(Wire, GivesClashingSnakesStandIns) {
  // The same ID, the same head number, the same body number.
  for (const std::int64_t other : {2019101404, 2029305404, 2119191404}) {
    const Position position = three_snakes(2019101404, other);
    EXPECT_EQ(number_at(position, 0, {5, 5}), 94042);
    EXPECT_EQ(number_at(position, 1, {9, 5}), 94042);
    for (Seat reader = 0; reader < 3; ++reader) {
      std::set<int> numbers;
      for (const int row : {5, 9, 13}) {
        for (const int column : {5, 4, 3})
          numbers.insert(number_at(position, reader, {row, column}));
      }
      EXPECT_EQ(numbers.size(), 9U) << other << " as seen from seat " << reader;
    }
  }
}

TEST(Wire, PicksStandInsThatClashWithNobody) {
  const std::vector ids{SnakeId(2019101404), SnakeId(2019101404), SnakeId(2088800001),
                        SnakeId(2018100002)};
  EXPECT_THAT(classic::public_ids(ids),
              ElementsAre(SnakeId(2088800003), SnakeId(2088800004), ids[2], ids[3]));
}

TEST(Wire, WarnsOfAnUnreadableIdAndHidesItFromOthers) {
  const Position position = three_snakes(2020201000, 2019101404);
  EXPECT_EQ(number_at(position, 0, {5, 5}), 2);
  EXPECT_EQ(number_at(position, 1, {5, 5}), 80012);
  const auto wire = Rules::standard().wire(ids_of(position));
  EXPECT_THAT(wire->warning(0).value().english, HasSubstr("2020201000"));
  EXPECT_EQ(wire->warning(1), std::nullopt);
}

TEST(Wire, ShowsEachOfTwoHeadsOnOneCellItsOwn) {
  const Position position =
      position_of({straight_snake({5, 5}, Heading::right), straight_snake({5, 5}, Heading::left)});
  EXPECT_EQ(number_at(position, 0, {5, 5}), 94042);
  EXPECT_EQ(number_at(position, 1, {5, 5}), 94050);
  EXPECT_FALSE(Rules::standard().wire(ids_of(position))->is_same_for_all(position));
}

TEST(Wire, ReadsBackWhatABotCanKnow) {
  // The second has a body number as short as a head's.
  Position position = three_snakes(2019101404, 2000011231);
  position.snakes[0].shields = 1;
  position.snakes[2].shield_ticks = 2;
  position.food[{0, 0}] = Food::shield;
  const View view = classic::read_grid(input_for(position, 0), position.snakes[0].id, {});
  EXPECT_EQ(view.self.value().cell, Cell(5, 5));
  EXPECT_EQ(view.self->heading, Heading::right);
  EXPECT_TRUE(view.can_shield);
  for (const Cell cell : position.board()) EXPECT_EQ(view.food[cell], position.food[cell]);
  EXPECT_EQ(std::ranges::count(view.deadly, true), 8);
  ASSERT_EQ(view.rivals.size(), 2U);
  EXPECT_EQ(view.rivals[0].cell, Cell(9, 5));
  EXPECT_EQ(view.rivals[1].shield_ticks, 2);
}

TEST(SnakeId, IsFoundInAFileName) {
  for (const char* name : {"2019101404.c", "2019101404 (1).c", "v2_2019101404_张三.c"}) {
    EXPECT_EQ(SnakeId::find_in(name), SnakeId(2019101404)) << name;
  }
  EXPECT_EQ(SnakeId::find_in("20191014041.c"), std::nullopt);
  EXPECT_EQ(SnakeId::parse("0000000042").text(), "0000000042");
}

}  // namespace
}  // namespace snakepit
