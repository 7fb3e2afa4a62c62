#include "game/bots/house_bots.h"

#include "match/match.h"
#include "support/positions.h"
#include "support/support.h"

namespace snakepit {
namespace {

Move answer_of(const char* name, const Position& position, std::uint64_t seed = 0) {
  const Rules rules = Rules::standard();
  return rules.ruleset->house_bot(name).answer(rules, input_for(position, 0), position.snakes[0].id,
                                               Random(seed));
}

TEST(HouseBots, RandomTriesEveryHeading) {
  std::map<Move, int> counts;
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    ++counts[answer_of("random", position_of({straight_snake({5, 5}, Heading::right)}), seed)];
  }
  for (const Heading heading : kHeadings) EXPECT_NEAR(counts[toward(heading)], 100, 30);
}

TEST(HouseBots, TakeTheOnlyWayOutOrRaiseAShield) {
  Position position = position_of(
      {straight_snake({0, 5}, Heading::right), straight_snake({9, 6}, Heading::down, 10)});
  position.snakes[0].shields = 1;
  for (const char* name : {"cautious", "greedy", "hunter"})
    EXPECT_EQ(answer_of(name, position), Move::down) << name;
  position.snakes[1].body = {{2, 4}, {1, 4}, {1, 5}, {1, 6}, {0, 6}};
  for (const char* name : {"cautious", "greedy", "hunter"})
    EXPECT_EQ(answer_of(name, position), Move::shield) << name;
}

TEST(HouseBots, GreedyPrefersMorePointsForEachStep) {
  Position position = position_of({straight_snake({10, 10}, Heading::right)});
  position.food[{8, 10}] = bean(1);
  position.food[{14, 10}] = bean(5);
  EXPECT_EQ(answer_of("greedy", position), Move::down);
}

TEST(HouseBots, HunterCutsOffWhereGreedyFeeds) {
  Position position = position_of(
      {straight_snake({10, 10}, Heading::right), straight_snake({8, 7}, Heading::right)});
  position.food[{15, 10}] = bean(1);
  EXPECT_EQ(answer_of("greedy", position), Move::down);
  EXPECT_EQ(answer_of("hunter", position), Move::up);
}

TEST(HouseBots, ChampionLeavesFoodThatARivalWillTakeForATour) {
  Position position = position_of(
      {straight_snake({15, 20}, Heading::right), straight_snake({10, 18}, Heading::right)});
  position.food[{10, 20}] = bean(5);
  for (const int row : {19, 20, 21}) position.food[{row, 20}] = bean(1);
  EXPECT_EQ(answer_of("greedy", position), Move::up);
  for (const std::uint64_t seed : {1U, 2U})
    EXPECT_EQ(answer_of("champion", position, seed), Move::down);
}

TEST(HouseBots, ChampionShieldsToCrossABodyAndClosesATrap) {
  Position crossing = position_of(
      {straight_snake({15, 19}, Heading::right), straight_snake({1, 20}, Heading::up, 28)});
  crossing.food[{15, 22}] = bean(9);
  crossing.snakes[0].shields = 1;
  EXPECT_EQ(answer_of("champion", crossing), Move::shield);

  Position trap = position_of(
      {straight_snake({1, 12}, Heading::right, 12), straight_snake({0, 10}, Heading::right)});
  trap.food[{3, 12}] = bean(2);
  EXPECT_EQ(answer_of("greedy", trap), Move::down);
  EXPECT_EQ(answer_of("champion", trap), Move::up);
}

// A game whose input is the side of its square board. The head faces the right wall,
// with a bean three rows below it.
View corner_view(std::string_view input, SnakeId /*reader*/, const Settings& /*settings*/) {
  const int side = std::stoi(std::string(input));
  View view({side, side});
  view.self = {{side - 4, side - 1}, Heading::right};
  view.food[{side - 1, side - 1}] = bean(5);
  return view;
}

TEST(HouseBots, FeedOnBoardsOfAnySize) {
  Ruleset square = *Rules::standard().ruleset;
  square.read_input = corner_view;
  for (const char* side : {"8", "50"}) {
    for (const char* name : {"greedy", "hunter", "champion"}) {
      EXPECT_EQ(square.house_bot(name).answer({&square, {}}, side, distinct_ids(1)[0], Random(1)),
                Move::down)
          << name << " on " << side;
    }
  }
}

// `make bench` plays 400.
TEST(HouseBots, ChampionWinsMostGames) {
  std::vector<Entrant> entrants;
  for (const SnakeId id : distinct_ids(8)) {
    const char* rival = entrants.size() % 2 == 0 ? "greedy" : "hunter";
    entrants.push_back(
        {"", id, &Rules::standard().ruleset->house_bot(entrants.empty() ? "champion" : rival)});
  }
  int wins = 0;
  for (std::uint64_t seed = 0; seed < 3; ++seed) {
    const MatchSetup setup = MatchSetup::fresh(Rules::standard(), ids_of(entrants), seed);
    const Replay game = Match(setup, entrants, nullptr, RunnerKind::rewind, Logs::drop).finish();
    wins += rank_of(game.play_back(), 0) == 1 ? 1 : 0;
  }
  EXPECT_GE(wins, 2);
}

TEST(HouseBots, DifferInStrengthAsTheirNamesSay) {
  const std::vector<SnakeId> ids = distinct_ids(4);
  std::vector<Entrant> entrants;
  for (const char* name : {"random", "cautious", "greedy", "hunter"})
    entrants.push_back({name, ids[entrants.size()], &Rules::standard().ruleset->house_bot(name)});
  std::array<int, 4> scores{};
  for (std::uint64_t seed = 0; seed < 8; ++seed) {
    const Replay game = Match(MatchSetup::fresh(Rules::standard(), ids, seed), entrants, nullptr,
                              RunnerKind::rewind, Logs::drop)
                            .finish();
    for (Seat seat = 0; seat < ids.size(); ++seat) scores[seat] += game.ending.scores[seat];
  }
  EXPECT_LT(2 * scores[0], scores[1]);
  EXPECT_LT(scores[1], std::min(scores[2], scores[3]));
}

}  // namespace
}  // namespace snakepit
