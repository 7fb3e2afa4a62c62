#include "arcade/autopilot/critic/critic.h"

#include <numeric>

#include "arcade/autopilot/errand.h"
#include "arcade/autopilot/flight.h"
#include "arcade/autopilot/planner.h"
#include "support/support.h"

namespace snakepit::autopilot {
namespace {

std::vector<Timetable> snakes_of_a_game(const Town& town) {
  Flight flight({}, strategy_named("fast").make({}), 4);
  std::vector<Timetable> snakes;
  for (const int length : {2, 60, 190, 300, 420, 510, 640, 770, 860, 899}) {
    while (flight.board().length() < length) flight.step();
    snakes.emplace_back(town, flight.board());
  }
  return snakes;
}

// Cell by cell, with the town's own blocks. Like the real one, it looks at them every fourth step.
double slow_ring_flood(const Town& town, const Timetable& snake, Caution caution) {
  constexpr int kEnd = 160;
  const Errand errand(town, town.streets(), snake, snake.head(), {});
  std::vector<int> reached(town.spot_count(), kEnd);
  reached[snake.head()] = 0;
  for (int time = 1; time < kEnd; ++time) {
    const int looked = (time - 1) / 4 * 4 + 1;
    for (const Spot to : town.spots()) {
      if (snake.opens[to] > time || reached[to] < kEnd) continue;
      const FewSpots& entries = town.streets().entries[to];
      for (const Spot from : entries) {
        const Spot partner = entries[0] == from ? entries[entries.size() - 1] : entries[0];
        const bool is_harmless =
            partner == from || snake.opens[partner] > looked ||
            errand.block_opens[town.block_entered(from, to)] <= looked + 3 + caution.grace;
        if (reached[from] + (is_harmless ? 0 : caution.delay) < time) reached[to] = time;
      }
    }
  }
  double sum = 0;
  for (const Spot spot : town.spots()) sum += snake.opens[spot] == 0 ? reached[spot] : 0;
  return sum / (kCriticCells - snake.length());
}

TEST(RingFlood, AgreesWithAPlainSearch) {
  const Town town({});
  int slowed = 0;
  for (const Timetable& snake : snakes_of_a_game(town)) {
    std::vector<double> times;
    for (const Caution caution : {Caution{40, 10}, {60, 100}, {110, 900}}) {
      FeatureList parts;
      add_ring_flood(snake, free_rows(snake), free_rows(snake), caution, parts);
      times.push_back(std::accumulate(parts.values.begin(), parts.values.end(), 0.0));
      EXPECT_NEAR(times.back(), slow_ring_flood(town, snake, caution), 1e-3) << snake.length();
    }
    slowed += times.front() > times.back() + 1 ? 1 : 0;
  }
  EXPECT_GE(slowed, 3);
}

// On open ground, since a walk along the streets breaks its ties by the order of the exits.
TEST(Survey, SeesTheSameInASnakeThatIsTurned) {
  const Town town({});
  Survey survey(town, town.open_ground());
  for (const Timetable& snake : snakes_of_a_game(town)) {
    Timetable turned = snake;
    std::ranges::fill(turned.opens, 0);
    for (Spot& spot : turned.body) {
      const Cell cell = town.cell_of(spot);
      const Time opens = snake.opens[spot];
      spot = town.spot_of({cell.column, kCriticSide - 1 - cell.row});
      turned.opens[spot] = opens;
    }
    EXPECT_THAT(survey.features_of(turned),
                testing::Pointwise(testing::FloatNear(0.02F), survey.features_of(snake)));
  }
}

TEST(Critic, HasANetworkForEachLength) {
  const int opening = longest_opening({kCriticSide, kCriticSide}, best_tuning());
  for (int length = 2; length < kCriticCells; ++length) {
    const bool is_opening = length - 1 <= opening;
    ASSERT_TRUE((is_opening ? opening_network() : streets_network()).knows(length)) << length;
  }
}

// A route whose lifeline is not found loses to a dearer one.
TEST(Critic, SeldomHasItsChoiceRefusedInTheOpening) {
  const Town town({});
  Tuning tuning = best_tuning();
  for (Knobs& knobs : tuning.opening) knobs[effort] = 0.3F;
  Planner planner({}, tuning);
  Flight flight({}, make_planner({}, tuning), 1);
  int refused = 0;
  for (int length = 110; length < 170; ++length) {
    while (flight.board().length() < length) flight.step();
    std::vector<Rival> rivals;
    const Spot food = town.spot_of(flight.board().food());
    const Route route = planner.search(Timetable(town, flight.board()), food, &rivals).first;
    ASSERT_FALSE(rivals.empty());
    for (const Rival& rival : rivals) EXPECT_EQ(rival.route.back(), food);
    refused += std::ranges::min(rivals, {}, &Rival::cost).route == route ? 0 : 1;
  }
  EXPECT_LE(refused, 5);
}

std::uint64_t steps_with(Tuning tuning, float effort_here, std::uint64_t seed) {
  for (Knobs& knobs : tuning.streets) knobs[effort] = effort_here;
  for (Knobs& knobs : tuning.opening) knobs[effort] = effort_here;
  Flight flight({}, make_planner({}, tuning), seed);
  while (flight.fate() == Fate::playing) flight.step();
  EXPECT_EQ(flight.fate(), Fate::won);
  return flight.steps();
}

TEST(Critic, FillsTheBoardWithLittleSearch) {
  Tuning tuning = best_tuning();
  tuning.guides = 1;
  EXPECT_LT(steps_with(tuning, 0.1F, 0), 40'000U);
}

TEST(Critic, SavesSteps) {
  Tuning without = best_tuning();
  without.streets_counsel = without.opening_counsel = {};
  std::uint64_t helped = 0;
  std::uint64_t alone = 0;
  for (std::uint64_t seed = 0; seed < 4; ++seed) {
    helped += steps_with(best_tuning(), 2, seed);
    alone += steps_with(without, 2, seed);
  }
  EXPECT_LT(helped, alone);
}

}  // namespace
}  // namespace snakepit::autopilot
