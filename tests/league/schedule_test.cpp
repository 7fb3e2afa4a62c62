#include <fmt/format.h>

#include <map>
#include <set>

#include "league/matchmaking.h"
#include "league/schedule.h"
#include "support/support.h"

namespace snakepit {
namespace {

TEST(Schedule, GivesEveryoneExactlyTheirGamesAtTablesOfAlmostOneSize) {
  Random random(3);
  for (int round = 0; round < 300; ++round) {
    const std::size_t players = 2 + random.below(40);
    const std::size_t games = 1 + random.below(8);
    const std::size_t seats = 2 + random.below(12);
    SCOPED_TRACE(testing::Message()
                 << players << " players, " << games << " games, " << seats << " seats");
    std::vector<std::size_t> played(players);
    std::set<std::size_t> sizes;
    for (const Table& table : make_schedule(players, games, seats, 1)) {
      ASSERT_EQ(std::set(table.players.begin(), table.players.end()).size(), table.players.size());
      sizes.insert(table.players.size());
      for (const PlayerIndex player : table.players) ++played[player];
    }
    ASSERT_THAT(played, testing::Each(games));
    ASSERT_GE(*sizes.begin(), 2U);
    ASSERT_LE(*sizes.rbegin() - *sizes.begin(), 1U);
    ASSERT_LE(*sizes.rbegin(), seats == 2 && players * games % 2 == 1 ? 3 : seats);
  }
}

TEST(Schedule, BalancesOpponentsSeatsAndSeeds) {
  std::map<std::pair<PlayerIndex, PlayerIndex>, int> meetings;
  std::map<std::pair<PlayerIndex, Seat>, int> sittings;
  std::vector<std::multiset<std::uint64_t>> seeds(60);
  for (const Table& table : make_schedule(60, 50, 10, 9)) {
    for (Seat seat = 0; seat < table.players.size(); ++seat) {
      ++sittings[{table.players[seat], seat}];
      seeds[table.players[seat]].insert(table.seed);
      for (Seat other = 0; other < seat; ++other)
        ++meetings[std::minmax(table.players[seat], table.players[other])];
    }
  }
  // By lot, meetings would run from about 1 to 17, and sittings from 0 to 12.
  ASSERT_EQ(meetings.size(), 60U * 59 / 2);
  for (const auto& [pair, count] : meetings) ASSERT_NEAR(count, 7.6, 4.5);
  ASSERT_EQ(sittings.size(), 600U);
  for (const auto& [place, count] : sittings) ASSERT_NEAR(count, 5, 2);
  EXPECT_THAT(seeds, testing::Each(seeds[0]));
  EXPECT_EQ(std::set(seeds[0].begin(), seeds[0].end()).size(), 50U);
}

// A journal or a database holds games by their place in the schedule.
TEST(Schedule, StaysAsItWasReleased) {
  const std::vector<Table> tables = make_schedule(5, 3, 3, 7);
  std::string text;
  for (const Table& table : tables)
    text += fmt::format("{}:{} ", table.seed, fmt::join(table.players, ""));
  EXPECT_EQ(text, "610648415:402 610648415:031 425868581:243 617331093:123 617331093:014 ");
}

TEST(Matchmaking, PutsTheLeastCertainFirstAndOfEqualsTheNewest) {
  std::vector<Standing> standings;
  const auto add = [&](int games, double margin) {
    standings.push_back({.player = standings.size(),
                         .rating = {1500, 1500 - margin, 1500 + margin},
                         .games = games});
  };
  add(kLadderGames, 40);
  add(30, 90);
  add(0, 1000);
  add(0, 1000);
  add(30, 70);
  const std::vector<std::int64_t> newness{9, 1, 2, 3, 8};
  Random random(1);
  const auto leader = [&] {
    return next_ladder_tables(standings, newness, 1, 2, random).at(0).players.at(0);
  };
  EXPECT_EQ(leader(), 3U);
  standings[2].games = standings[3].games = kLadderGames;
  EXPECT_EQ(leader(), 1U);
  standings[1].games = standings[4].games = kLadderGames;
  EXPECT_THAT(next_ladder_tables(standings, newness, 5, 2, random), IsEmpty());
}

}  // namespace
}  // namespace snakepit
