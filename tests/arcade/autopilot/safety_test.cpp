// The parts of the argument in docs/autopilot.md that `cycle`, `fast` and `best` never lose.

#include <fmt/core.h>

#include <set>

#include "arcade/autopilot/lifeline.h"
#include "arcade/autopilot/record.h"
#include "arcade/autopilot/sure_route.h"
#include "support/support.h"

namespace snakepit::autopilot {
namespace {

std::string words_for(Size size) {
  return fmt::format("{} by {}", size.rows, size.columns);
}

// Stops at the first step that does more than move.
Verdict make_moves(Referee& referee, const std::vector<Heading>& moves) {
  for (const Heading move : moves) {
    if (const Verdict verdict = referee.step(move); verdict != Verdict::moved) return verdict;
  }
  return Verdict::moved;
}

Verdict fetch_food(Referee& referee, Strategy& strategy) {
  Verdict verdict = Verdict::moved;
  for (int plans = 0; verdict == Verdict::moved && plans < 10'000; ++plans) {
    verdict = make_moves(referee, strategy.plan(referee.board()).moves);
  }
  return verdict;
}

TEST(Streets, EachJunctionHasAsManyWaysOutAsIn) {
  for (const Size size : {Size{2, 2}, {2, 7}, {7, 2}, {6, 8}, {5, 6}, {6, 5}, {100, 99}}) {
    const Town town(size);
    const Roads& streets = town.streets();
    for (const Spot spot : town.spots()) {
      const FewSpots& exits = streets.exits[spot];
      ASSERT_GT(exits.size(), 0U) << words_for(size);
      for (const Spot exit : exits) {
        ASSERT_EQ(distance(town.cell_of(spot), town.cell_of(exit)), 1);
        ASSERT_EQ(streets.entries[exit].size(), exits.size()) << words_for(size);
        for (const Spot entry : streets.entries[exit]) {
          ASSERT_TRUE(std::ranges::is_permutation(streets.exits[entry], exits));
        }
      }
    }
  }
}

// On boards this small a strategy keeps nothing from one food to the next, so to try each food on
// each body that comes up is to try every sequence of foods.
void expect_wins_with_every_sequence_of_foods(Size size, const NamedStrategy& named) {
  const std::unique_ptr<Strategy> strategy = named.make(size);
  std::set<std::vector<std::size_t>> seen;
  std::vector<std::vector<Cell>> bodies;
  for (const Cell cell : Referee(size, {}).free_cells()) bodies.push_back({cell});
  std::size_t wins = 0;
  while (!bodies.empty()) {
    const Referee before(size, bodies.back());
    bodies.pop_back();
    for (const Cell food : before.free_cells()) {
      Referee referee = before;
      referee.place_food(food);
      const Verdict verdict = fetch_food(referee, *strategy);
      ASSERT_THAT(verdict, testing::AnyOf(Verdict::ate, Verdict::won))
          << named.name << " on " << words_for(size);
      wins += verdict == Verdict::won ? 1 : 0;
      const std::deque<Cell>& body = referee.board().body();
      std::vector<std::size_t> key;
      key.reserve(body.size());
      for (const Cell cell : body) key.push_back(size.index_of(cell));
      if (seen.insert(key).second) bodies.emplace_back(body.begin(), body.end());
    }
  }
  EXPECT_GT(wins, 0U);
}

TEST(Safety, NoSequenceOfFoodsWinsAgainstItOnTheSmallestBoards) {
  for (const char* name : {"cycle", "fast", "best"}) {
    for (const Size size :
         {Size{4, 4}, {2, 2}, {2, 5}, {3, 2}, {3, 3}, {3, 4}, {4, 3}, {3, 5}, {5, 5}}) {
      expect_wins_with_every_sequence_of_foods(size, strategy_named(name));
    }
  }
}

class SureRoutes : public Strategy {
 public:
  explicit SureRoutes(Size size) : town_(size) {}

  Plan plan(const Board& board) override {
    return {town_.moves_of(sure_route(town_, {town_, board}, town_.spot_of(board.food())))};
  }

 private:
  Town town_;
};

TEST(Safety, TheSureRouteAloneWins) {
  const NamedStrategy sure{"the sure route", [](Size size) -> std::unique_ptr<Strategy> {
                             return std::make_unique<SureRoutes>(size);
                           }};
  for (const Size size : {Size{4, 4}, {3, 3}, {3, 4}, {5, 3}, {5, 5}}) {
    expect_wins_with_every_sequence_of_foods(size, sure);
  }
  for (const Size size : {Size{12, 12}, {11, 13}, {2, 40}}) {
    EXPECT_EQ(play(size, sure, 1, usual_step_limit(size)).fate, Fate::won);
  }
}

// A snake that has wandered with no regard for the streets, eating as it went.
Referee tangled_snake(Size size, int length, Random& random) {
  const std::array start{Cell(size.rows / 2, size.columns / 2)};
  Referee referee(size, start);
  for (int tries = 0; tries < 20 * length && referee.board().length() < length; ++tries) {
    const Heading move = kHeadings[random.below(4)];
    const Cell next = neighbour(referee.board().head(), move);
    if (!size.contains(next) || referee.board().is_body(next)) continue;
    referee.place_food(next);
    referee.step(move);
  }
  return referee;
}

TEST(Safety, ALifelineLeadsBackToTheStreetsWhereverFoodFalls) {
  Random random(5);
  int found = 0;
  int meals = 0;
  for (int round = 0; round < 120; ++round) {
    const Size size{6 + round % 4, 6 + round % 3};
    const Town town(size);
    const Referee tangled = tangled_snake(size, 4 + round % 15, random);
    const std::optional<Lifeline> lifeline = Lifeline::find(town, {town, tangled.board()});
    if (!lifeline) continue;
    ++found;
    for (const Cell first_food : tangled.free_cells()) {
      Referee referee = tangled;
      Lifeline followed = *lifeline;
      referee.place_food(first_food);
      while (true) {
        const Route part = followed.follow(town.spot_of(referee.board().food()));
        if (part.size() == 1) break;
        ASSERT_EQ(town.cell_of(part[0]), referee.board().head());
        const Verdict verdict = make_moves(referee, town.moves_of(part));
        ASSERT_NE(verdict, Verdict::died) << "round " << round;
        if (verdict != Verdict::ate) continue;
        // The worst that food can do is to fall just ahead, again and again.
        ++meals;
        std::vector<Cell> free = referee.free_cells();
        random.shuffle(free);
        referee.place_food(std::ranges::min(
            free, {}, [&](Cell cell) { return distance(cell, referee.board().head()); }));
      }
      const Timetable end(town, referee.board());
      ASSERT_TRUE(town.keeps_to_streets(end.body) && can_go_on(town, end)) << "round " << round;
    }
  }
  EXPECT_GT(found, 40);
  EXPECT_GT(meals, 10);
}

TEST(Safety, ASnakeThatHasShutItselfInHasNoLifeline) {
  const Town town({8, 8});
  const std::vector<Cell> body{{0, 1}, {0, 2}, {1, 2}, {1, 1}, {1, 0}, {2, 0}, {3, 0}, {4, 0}};
  EXPECT_FALSE(Lifeline::find(town, {town, Referee(town.size(), body).board()}));
}

// `make bench` plays 10,000 such games of each.
TEST(Safety, WinsOnBoardsOfMixedSizes) {
  Random random(11);
  for (std::uint64_t seed = 0; seed < 60; ++seed) {
    const Size size{2 + static_cast<int>(random.below(9)), 2 + static_cast<int>(random.below(9))};
    for (const char* name : {"cycle", "fast", "best"}) {
      EXPECT_EQ(play(size, strategy_named(name), seed, usual_step_limit(size)).fate, Fate::won)
          << name << " on " << words_for(size) << " with seed " << seed;
    }
  }
}

}  // namespace
}  // namespace snakepit::autopilot
