#include "arcade/solo/pilot.h"

#include "support/maps.h"

namespace snakepit::solo {
namespace {

void fly(Game& game, int steps) {
  Pilot pilot;
  while (steps-- > 0 && !game.fate()) game.step(pilot.turn(game));
}

TEST(Pilot, EatsInClassicAndSpendsNoHeart) {
  Game game = Game::classic(1);
  Pilot pilot;
  while (game.steps() < 1500) {
    const int hearts = game.hearts();
    game.step(pilot.turn(game));
    ASSERT_FALSE(game.fate());
    ASSERT_GE(game.hearts(), hearts);
  }
  EXPECT_GT(game.score(), 70);
}

TEST(Pilot, NeverDiesAmongWallsAsTheBoardFills) {
  std::size_t cells = 0;
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    Map map = valid_map(small_map(kSmallSnake + "i 1 2 5 #\ni 3 2 6 x"));
    Random random(seed);
    for (int wall = 0; wall < 4; ++wall) map[map.size.cell_at(random.below(16))] = {Block::wall};
    Game game(map, seed);
    fly(game, 400);
    EXPECT_FALSE(game.fate()) << "seed " << seed;
    cells += game.body().size();
  }
  EXPECT_GT(cells, 30U * 25);
}

TEST(Pilot, LeavesFoodInADeadEnd) {
  Game game(valid_map(small_map(kSmallSnake + "i 1 2 4 #\nb 1 1 4\nb 1 3 4\nb 1 2 5")), 1);
  fly(game, 100);
  EXPECT_FALSE(game.fate());
  EXPECT_EQ(game.score(), 0);
}

TEST(Pilot, CrossesABarrierRatherThanHitAWall) {
  Game game(valid_map(small_map(kSmallSnake + "b 1 2 2\nb 1 1 1\nb 3 3 1")), 1);
  fly(game, 20);
  EXPECT_FALSE(game.fate());
  EXPECT_EQ(game.hearts(), 1);
}

TEST(Pilot, KnowsWhatItCannotPlay) {
  const auto can_play = [](const std::string& commands) {
    return Pilot::can_play(Game(valid_map(small_map(kSmallSnake + commands)), 1));
  };
  EXPECT_TRUE(Pilot::can_play(Game::classic(1)));
  EXPECT_FALSE(Pilot::can_play(Game::word_snake(classic_board(), 1, Spelling::forwards)));
  EXPECT_TRUE(can_play("b 1 1 5\nb 1 3 5\nb 1 2 4\nb 1 2 6"));
  EXPECT_FALSE(can_play("b 1 1 5\nb 1 3 5\nb 1 2 4\nb 3 2 6"));
  Map map = valid_map(contents(project_file("tests/data/map-v1.map")));
  map.entities.clear();
  EXPECT_FALSE(Pilot::can_play(Game(map, 1)));
  map = classic_board();
  map.entities.push_back({{{{0, 0}, '%'}}});
  EXPECT_FALSE(Pilot::can_play(Game(map, 1)));
}

}  // namespace
}  // namespace snakepit::solo
