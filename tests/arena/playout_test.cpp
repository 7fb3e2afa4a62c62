// Seeded random games.

#include <nlohmann/json.hpp>
#include <numeric>
#include <set>

#include "arena/position_json.h"
#include "support/positions.h"
#include "support/support.h"

namespace snakepit {
namespace {

// Mostly keeps off the wall, so that snakes live to meet.
Answers random_answers(const Position& position, Random& random, std::uint64_t faults_in_1000) {
  Answers answers(position.snakes.size());
  for (Seat seat = 0; seat < answers.size(); ++seat) {
    const Snake& snake = position.snakes[seat];
    if (!snake.alive() || random.below(1000) < faults_in_1000) continue;
    const Heading heading = random.below(2) == 0 ? snake.heading : kHeadings[random.below(4)];
    const bool turns_away = !on_board(neighbour(snake.head(), heading));
    answers[seat] = random.below(30) == 0
                        ? Move::shield
                        : toward(turns_away ? kHeadings[random.below(4)] : heading);
  }
  return answers;
}

void check_survivor(const Position& before, const Position& after, Seat seat) {
  const Snake& was = before.snakes[seat];
  const Snake& snake = after.snakes[seat];
  ASSERT_TRUE(std::ranges::all_of(snake.body, on_board));
  ASSERT_EQ(std::ranges::adjacent_find(
                snake.body, [](Cell one, Cell next) { return distance(one, next) != 1; }),
            snake.body.end());
  ASSERT_LE(distance(was.head(), snake.head()), 1);
  ASSERT_NE(snake.heading, opposite(was.heading));
  ASSERT_GE(std::min({snake.growth, snake.shields, snake.shield_ticks}), 0);
  ASSERT_EQ(after.food[snake.head()], Food::none);

  const Food eaten = before.food[snake.head()];
  ASSERT_EQ(snake.score, was.score + worth_of(eaten));
  ASSERT_EQ(snake.length() + snake.growth, was.length() + was.growth + snake.score / 10 -
                                               was.score / 10 + (eaten == Food::growth ? 2 : 0));
  for (const Snake& other : after.snakes) {
    const bool overlaps = &other != &snake && std::ranges::count(other.body, snake.head()) > 0;
    ASSERT_TRUE(!overlaps || was.shielded() || snake.shielded());
  }
}

void check_tick(const Position& before, const Position& after) {
  ASSERT_EQ(after.tick, before.tick + 1);
  for (Seat seat = 0; seat < before.snakes.size(); ++seat) {
    const Snake& was = before.snakes[seat];
    const Snake& snake = after.snakes[seat];
    if (!was.alive()) {
      ASSERT_EQ(snake, was);
    } else if (snake.alive()) {
      check_survivor(before, after, seat);
    } else {
      ASSERT_EQ(snake.score, was.score);
      ASSERT_EQ(snake.death.value().tick, after.tick);
      ASSERT_EQ(snake.death->cause == Cause::wall, !on_board(snake.death->cell));
      ASSERT_TRUE(!snake.death->by ||
                  (snake.death->by != seat && before.snakes[*snake.death->by].alive()));
    }
  }
}

// The same tick with the seats in reverse order.
void check_seat_order_is_irrelevant(const Rules& rules, Position before, Answers answers,
                                    const Position& after) {
  std::ranges::reverse(before.snakes);
  std::ranges::reverse(answers);
  Position mirrored = rules.after(before, answers);
  std::ranges::reverse(mirrored.snakes);
  for (Seat seat = 0; seat < answers.size(); ++seat) {
    if (mirrored.snakes[seat].death && after.snakes[seat].death)
      mirrored.snakes[seat].death->by = after.snakes[seat].death->by;
  }
  ASSERT_EQ(mirrored, after);
}

void check_shared_input(const Position& position) {
  if (!Rules::standard().ruleset->make_wire(ids_of(position))->is_same_for_all(position)) return;
  ASSERT_EQ(input_for(position, 0), input_for(position, position.snakes.size() - 1));
}

TEST(Playouts, HoldTheInvariants) {
  std::set<Cause> causes;
  for (std::uint64_t seed = 0; seed < 75; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Rules rules = Rules::standard();
    rules.settings.start_length = 1 + static_cast<int>(random.below(30));
    rules.settings.start_shields = static_cast<int>(random.below(20));
    rules.settings.food_count = static_cast<int>(random.below(600));
    rules.settings.faults_allowed = static_cast<int>(random.below(2));
    Position position = rules.start(distinct_ids(1 + seed % 25), seed);
    while (position.tick < rules.settings.ticks && anyone_alive(position)) {
      const Answers answers = random_answers(position, random, 5);
      const Position after = rules.after(position, answers);
      ASSERT_NO_FATAL_FAILURE(check_tick(position, after));
      ASSERT_NO_FATAL_FAILURE(check_seat_order_is_irrelevant(rules, position, answers, after));
      ASSERT_NO_FATAL_FAILURE(check_shared_input(after));
      position = after;
      if (position.tick % 40 != 7) continue;
      const SavedPosition saved =
          read_position(JsonField(parse_json(json_text(position_json(position, rules)))));
      ASSERT_EQ(saved.position, position);
      ASSERT_EQ(saved.rules, rules);
    }
    for (const Snake& snake : position.snakes) {
      if (snake.death) causes.insert(snake.death->cause);
    }
  }
  EXPECT_EQ(causes.size(), kCauseNames.size());
}

// An odd count, so that the places themselves are unequal and only the dealing can be fair.
TEST(Playouts, GiveNoSeatAnEdge) {
  constexpr int kGames = 2000;
  const Rules rules = Rules::standard();
  std::array<double, 5> wins{};
  for (std::uint64_t seed = 0; seed < kGames; ++seed) {
    Random random(seed);
    Position position = rules.start(distinct_ids(wins.size()), seed);
    while (position.tick < rules.settings.ticks && anyone_alive(position)) {
      rules.play_tick(position, random_answers(position, random, 0));
    }
    for (Seat seat = 0; seat < wins.size(); ++seat)
      wins[seat] += rank_of(position, seat) == 1 ? 1 : 0;
  }
  const double expected = std::accumulate(wins.begin(), wins.end(), 0.0) / wins.size();
  double chi_square = 0;
  for (const double won : wins) chi_square += (won - expected) * (won - expected) / expected;
  EXPECT_LT(chi_square, 13.28);  // p = 0.01 at four degrees of freedom
}

}  // namespace
}  // namespace snakepit
