#include <cmath>

#include "course/grades.h"
#include "league/comparison.h"
#include "league/schedule.h"
#include "rating/standings.h"
#include "support/simulated_class.h"
#include "support/support.h"

namespace snakepit {
namespace {

GameResult scored(const std::vector<int>& scores) {
  GameResult game;
  for (const int score : scores) game.push_back({game.size(), score});
  return game;
}

TEST(Ratings, TenToOneIsFourHundredPoints) {
  std::vector<GameResult> games(1000, scored({1, 0}));
  games.resize(1100, scored({0, 1}));
  const std::vector<Rating> ratings = fit_ratings(2, games);
  EXPECT_NEAR(ratings[0].value, 1700, 0.2);
  EXPECT_NEAR(ratings[1].value, 1300, 0.2);
  // The log-odds has the variance 1/1000 + 1/100, and each rating is half of it.
  EXPECT_NEAR(ratings[0].high - ratings[0].value, 1.96 * std::sqrt(0.011) / 2 * kPointsForALogit,
              0.2);
}

TEST(Ratings, TiesShareARankAndAWinnerOfAllStaysFinite) {
  const std::vector<Standing> standings = standings_of(6, std::vector(50, scored({3, 9, 3, 0, 0})));
  std::vector<std::pair<PlayerIndex, int>> ranks;
  ranks.reserve(standings.size());
  for (const Standing& standing : standings) ranks.emplace_back(standing.player, standing.rank);
  // The sixth has not played, so it stays at the mean.
  EXPECT_EQ(ranks, (decltype(ranks){{1, 1}, {0, 2}, {2, 2}, {5, 4}, {3, 5}, {4, 5}}));
  EXPECT_LT(standings[0].rating.high, 4000);
  EXPECT_EQ(standings[0].wins, 50);
  EXPECT_EQ(standings[3].best_rank, 1);
  EXPECT_EQ(standings[3].worst_rank, 6);
}

TEST(Ratings, OfALargeClassHaveNearlyTheExactIntervals) {
  constexpr std::size_t kPlayers = 90;
  for (const auto& [games_each, seats] : {std::pair(4, 10), std::pair(20, 10), std::pair(20, 2)}) {
    SimulatedClass simulated(kPlayers, 1, 1);
    const std::vector<GameResult> games =
        simulated.play(make_schedule(kPlayers, games_each, seats, 1));
    const std::vector<Rating> exact = fit_ratings(kPlayers, games);
    const std::vector<Rating> grouped = fit_ratings(kPlayers, games, {.exact_up_to = 20});
    for (PlayerIndex player = 0; player < kPlayers; ++player) {
      EXPECT_EQ(grouped[player].value, exact[player].value);
      EXPECT_NEAR(
          (grouped[player].high - grouped[player].low) / (exact[player].high - exact[player].low),
          1, 0.07);
    }
  }
}

TEST(Ratings, CoverTheTruthInAnyOrderOfGames) {
  constexpr std::size_t kPlayers = 150;
  Random random(4);
  const auto strength = [](PlayerIndex player) {
    return (static_cast<double>(player) - 74.5) / 40;
  };
  std::vector<GameResult> games;
  for (const Table& table : make_schedule(kPlayers, 30, 8, 1)) {
    GameResult& game = games.emplace_back();
    for (const PlayerIndex player : table.players) {
      const double luck = -std::log(-std::log(random.fraction() + 1e-9));
      game.push_back({player, static_cast<int>(100 + 20 * (strength(player) + luck))});
    }
  }
  const std::vector<Rating> ratings = fit_ratings(kPlayers, games);
  random.shuffle(games);
  const std::vector<Rating> again = fit_ratings(kPlayers, games);
  int covered = 0;
  for (PlayerIndex player = 0; player < kPlayers; ++player) {
    EXPECT_EQ(ratings[player].value, again[player].value);
    const double truth = kMeanRating + kPointsForALogit * strength(player);
    covered += ratings[player].low <= truth && truth <= ratings[player].high ? 1 : 0;
  }
  EXPECT_THAT(covered, AllOf(testing::Ge(136), testing::Le(149)));
}

TEST(Rivalries, CountLossesAndDeaths) {
  std::vector<GameResult> games{scored({5, 9, 1}), scored({5, 9, 7}), scored({5, 5, 1})};
  games[0][0].killer = 2;
  std::string text;
  for (const Rivalry& each : rivalries_of(0, games))
    text += fmt::format("{}: {}/{} {}; ", each.rival, each.losses, each.games, each.deaths);
  EXPECT_EQ(text, "1: 2/3 0; 2: 1/3 1; ");
}

Comparison compared(int gain, int noise, std::uint64_t seed, std::size_t most = 400) {
  Random random(seed);
  const auto luck = [&] {
    return static_cast<int>(random.below(static_cast<std::uint64_t>(noise) + 1));
  };
  Comparison comparison(most);
  while (!comparison.is_over())
    comparison.add({comparison.pairs(), 100 + gain + luck(), 100 + luck()});
  return comparison;
}

TEST(Comparison, StopsAsSoonAsTheAnswerIsClear) {
  EXPECT_EQ(compared(60, 60, 1).verdict(), Verdict::better);
  EXPECT_EQ(compared(60, 60, 1).pairs(), 16U);
  const Comparison worse = compared(-8, 60, 1);
  EXPECT_EQ(worse.verdict(), Verdict::worse);
  EXPECT_NEAR(worse.difference(), -8, worse.margin());
  EXPECT_THAT(worse.sentence().english, HasSubstr("points less a game"));
  ASSERT_EQ(worse.widest().size(), 3U);
  EXPECT_GE(std::abs(worse.widest()[0].difference()),
            std::max(std::abs(worse.widest()[2].difference()), 45));
  EXPECT_EQ(compared(0, 0, 1).verdict(), Verdict::same);
  EXPECT_EQ(compared(0, 0, 1).pairs(), 100U);
  EXPECT_EQ(compared(60, 60, 1, 5).verdict(), Verdict::undecided);
}

TEST(Comparison, SeldomTellsEqualsApart) {
  int false_verdicts = 0;
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    const Verdict verdict = compared(0, 100, seed).verdict();
    false_verdicts += verdict == Verdict::better || verdict == Verdict::worse ? 1 : 0;
  }
  EXPECT_LE(false_verdicts, 20);
}

TEST(Grades, GoByTheFirstEntryThatReachesARank) {
  for (const char* table :
       {"2=A+, 20%=A, 55%=B, rest=C, absent=F", "2 A+\n20％ A\n\n55%：B；其余=C，未提交=F"}) {
    const Grades grades = Grades::parse(table);
    std::string text;
    for (const int rank : {1, 2, 3, 4, 5, 11, 12, 20}) text += grades.of_rank(rank, 20) + " ";
    EXPECT_EQ(text + grades.of_absent(), "A+ A+ A A B B C C F");
  }
  for (const auto& [table, message] :
       std::map<std::string, std::string>{{"20%=A", "end the table with rest"},
                                          {"30%=A, 20%=B, rest=C", "\"20%=B\": no rank is left"},
                                          {"A=20%", "must begin with a rank"},
                                          {"120%=A", "must begin with a rank"},
                                          {"rest", "as in 3=A+"}}) {
    EXPECT_THAT(input_error([&, &text = table] { Grades::parse(text); }), HasSubstr(message));
  }
}

TEST(Grades, WarnOfEntriesThatCannotDoAsTheySay) {
  const auto warnings = [](const char* table, std::size_t bots, std::size_t absent = 0) {
    std::string text;
    for (const Message& each : Grades::parse(table).warnings(bots, absent))
      text += each.english + "|";
    return text;
  };
  EXPECT_EQ(warnings("3=A+, 20%=A, 60%=B, rest=C", 30), "");
  EXPECT_THAT(warnings("3=A+, 20%=A, 60%=B, rest=C", 10),
              testing::MatchesRegex("nobody can get .20%=A[^|]*."));
  EXPECT_THAT(warnings("50%=A, 4=B, rest=C", 10), HasSubstr("nobody can get \"4=B\""));
  EXPECT_THAT(warnings("90=A, rest=C", 30),
              AllOf(HasSubstr("\"90=A\" reaches past"), HasSubstr("nobody can get \"rest=C\"")));
  EXPECT_THAT(warnings("rest=C", 30, 2), HasSubstr("absent=GRADE"));
  const Grades by_rating = Grades::parse("1600=A, rest=B");
  EXPECT_THAT(input_error([&] { by_rating.check_ranks(200); }), HasSubstr("not a rating"));
  EXPECT_NO_THROW(by_rating.check_ranks(2000));
}

}  // namespace
}  // namespace snakepit
