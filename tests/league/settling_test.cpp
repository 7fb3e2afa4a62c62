#include "course/tournament.h"
#include "rating/standings.h"
#include "support/simulated_class.h"
#include "support/support.h"

namespace snakepit {
namespace {

class Settle : public testing::Test {
 protected:
  Settle() {
    results.format.settle(Grades::parse("25%=A,rest=B"));
    for (int number = 0; number < 24; ++number)
      results.contestants.push_back({SnakeId(2'019'101'401 + number), "", "", "bot.c"});
    Schedule schedule(results.format, results.contestants);
    for (std::vector<Table> batch; !(batch = schedule.next(results.games)).empty();) {
      tables.insert(tables.end(), batch.begin(), batch.end());
      for (const GameResult& game : simulated.play(batch)) results.games.push_back(game);
    }
  }

  SimulatedClass simulated{24, 2, 3};
  Results results{{.rules = Rules::standard(), .games = 53, .seats = 4, .seed = 1}};
  std::vector<Table> tables;
};

TEST_F(Settle, GivesTheMostGamesOnlyToThoseOnABoundary) {
  const std::vector<Rating> ratings = results.ratings();
  const std::vector<bool> settled = results.format.settling(results.contestants)->settled(ratings);
  const std::vector<Standing> standings = standings_of(ratings, results.games);
  for (const Standing& standing : standings) {
    EXPECT_LE(standing.games, 53);
    EXPECT_TRUE(settled[standing.player] || standing.games == 53) << standing.rank;
  }
  EXPECT_EQ(standings.back().games, 13);
  EXPECT_EQ(standings[5].games, 53);
  EXPECT_LT(results.games.size(), 24U * 53 / 4 * 2 / 3);
  for (const Table& table : tables) EXPECT_EQ(table.players.size(), 4U);
}

TEST_F(Settle, GoesOnFromAnyGameAsIfUnbroken) {
  for (const std::size_t played : {std::size_t{7}, std::size_t{78}, tables.size() - 3}) {
    const Table next = Schedule(results.format, results.contestants)
                           .next(std::span(results.games).first(played))
                           .at(0);
    EXPECT_EQ(next.players, tables[played].players);
    EXPECT_EQ(next.seed, tables[played].seed);
  }
  EXPECT_THAT(Schedule(results.format, results.contestants).next(results.games), IsEmpty());
}

TEST_F(Settle, KeepsGamesThatAnotherReleaseChose) {
  results.games.resize(80);
  std::swap(results.games[79][0], results.games[79][1]);
  EXPECT_EQ(Schedule(results.format, results.contestants).next(results.games).at(0).players,
            results.format.settling(results.contestants)->next_batch(results.games).at(0).players);
}

}  // namespace
}  // namespace snakepit
