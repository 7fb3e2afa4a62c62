#include "final/final.h"

#include <numeric>
#include <set>

#include "core/random.h"
#include "support/support.h"

namespace snakepit::finals {
namespace {

using Scores = std::function<int(const Game&, PlayerIndex)>;

void add_game(Final& final, const Game& game, const Scores& scores) {
  GameResult result;
  for (const PlayerIndex player : game.table.players)
    result.push_back({.player = player, .score = scores(game, player)});
  final.add(game.key, result);
}

Final played_out(const Draw& draw, const Scores& scores, bool is_backwards = false) {
  Final final(draw, 20);
  while (!final.is_over())
    add_game(final, is_backwards ? final.due().back() : final.due().front(), scores);
  return final;
}

int lowest_is_best(const Game& /*game*/, PlayerIndex player) {
  return 1000 - static_cast<int>(player);
}

std::string table_of(const Group& group) {
  std::string text;
  for (const Standing& line : group.standings) {
    text += fmt::format("{}. #{} {}/{}{} ", line.rank, line.player, line.points, line.score,
                        line.by_lot ? " lot" : "");
  }
  return text;
}

std::string all_tables_of(const Final& final) {
  std::string text;
  for (const StageState& stage : final.stages()) {
    for (const Group& group : stage.groups) text += table_of(group) + "\n";
  }
  return text;
}

// Four bots, of whom two win a prize.
Draw one_group(std::size_t rounds, std::vector<TieBreak> tie_breaks = {TieBreak::score}) {
  return {{{{.name = {"Only"},
             .rounds = rounds,
             .points = {3, 2, 1},
             .tie_breaks = std::move(tie_breaks),
             .outcomes = {{.places = 2, .prize = {"Cup"}}}}}},
          4};
}

Group group_after(const Draw& draw, const std::vector<std::array<int, 4>>& rounds) {
  const Final final = played_out(draw, [&](const Game& game, PlayerIndex player) {
    return rounds.at(game.key.round)[player];
  });
  EXPECT_EQ(final.stages()[0].groups[0].games.size(), rounds.size());
  return final.stages()[0].groups[0];
}

TEST(Final, RanksByPointsAndThenByTheSumOfScores) {
  EXPECT_EQ(table_of(group_after(one_group(2), {{9, 9, 5, 0}, {1, 2, 30, 4}})),
            "1. #2 4/35 2. #1 4/11 3. #0 3/10 4. #3 2/4 ");
  EXPECT_EQ(table_of(group_after(one_group(2, {TieBreak::wins}), {{9, 8, 5, 0}, {2, 30, 31, 1}})),
            "1. #0 4/11 1. #2 4/36 3. #1 4/38 4. #3 0/1 ");
}

TEST(Final, LetsOnlyThoseWhoOverfillAnOutcomePlayAnExtraGame) {
  EXPECT_EQ(table_of(group_after(one_group(1), {{7, 7, 3, 3}})),
            "1. #0 3/7 1. #1 3/7 3. #2 1/3 3. #3 1/3 ");
  const Group group = group_after(one_group(1), {{9, 5, 5, 1}, {0, 2, 2, 0}, {0, 10, 40, 0}});
  EXPECT_EQ(table_of(group), "1. #0 3/9 2. #2 2/47 3. #1 2/17 4. #3 0/1 ");
  EXPECT_THAT(group.games[2].game.table.players, testing::UnorderedElementsAre(1, 2));
  EXPECT_THAT(group.games[2].points, ElementsAre(0, 0));
}

TEST(Final, DrawsLotsAfterThreeLevelExtraGames) {
  std::set<PlayerIndex> seconds;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    Draw draw = one_group(1);
    draw.seed = seed;
    const Group group = group_after(draw, {{9, 0, 0, 0}, {}, {}, {}});
    EXPECT_FALSE(group.standings[0].by_lot);
    EXPECT_TRUE(group.standings[1].by_lot);
    EXPECT_EQ(group.standings[3].rank, 4);
    seconds.insert(group.standings[1].player);
  }
  EXPECT_THAT(seconds, ElementsAre(1, 2, 3));
}

TEST(Final, FollowsFromItsSeedInWhateverOrderGamesEnd) {
  const Scores often_level = [](const Game& game, PlayerIndex player) {
    return static_cast<int>(Random(game.table.seed, {player}).below(2));
  };
  const Draw draw{Format::course(67, 20), 67, 5};
  const Final final = played_out(draw, often_level);
  EXPECT_EQ(all_tables_of(final), all_tables_of(played_out(draw, often_level, true)));
  EXPECT_NE(all_tables_of(final), all_tables_of(played_out({draw.format, 67, 6}, often_level)));
}

// A stored final is drawn again from its seed.
TEST(Final, DrawsAsEveryReleaseDoes) {
  const Game game = Final({Format::course(24, 20), 24, 7}, 20).due().at(1);
  EXPECT_EQ(fmt::format("{}: {}", game.table.seed, fmt::join(game.table.players, " ")),
            "1596080528: 15 10 22 14 16 23 7 6 19 12 9 21");
}

TEST(Final, GivesTheCoursesPrizesToASeededClass) {
  Draw draw{Format::course(200, 20), 200, 1, std::vector<PlayerIndex>(200)};
  std::iota(draw.seeding.begin(), draw.seeding.end(), 0);
  Final final(draw, 20);
  EXPECT_THAT(final.stages()[2].groups, IsEmpty());
  EXPECT_THAT(final.podium(), IsEmpty());
  EXPECT_NE(final.due()[0].table.players, final.due()[1].table.players);
  final = played_out(draw, lowest_is_best);
  EXPECT_THAT(final.podium(), ElementsAre(0, 1, 2));
  ASSERT_EQ(final.awards().size(), 60);
  for (const Award& award : final.awards()) {
    const PlayerIndex seed = award.player;
    const char* due = seed < 4 ? "First" : seed < 12 ? "Second" : seed < 24 ? "Third" : "Merit";
    EXPECT_EQ(award.prize.english, fmt::format("{} prize", due)) << seed;
    EXPECT_LT(seed, 60);
  }
}

TEST(Final, KeepsTheBestSeedsApartInAKnockout) {
  for (std::size_t bots = 3; bots < 20; ++bots) {
    Draw draw{Format::knockout(bots), bots, bots, std::vector<PlayerIndex>(bots)};
    std::iota(draw.seeding.begin(), draw.seeding.end(), 0);
    const Final final = played_out(draw, lowest_is_best);
    EXPECT_THAT(final.podium(), ElementsAre(0, 1, 2)) << bots;
    EXPECT_EQ(final.awards().size(), 3);
    EXPECT_EQ(final.stages()[0].byes.size(), std::bit_ceil(bots) - bots);
  }
}

}  // namespace
}  // namespace snakepit::finals
