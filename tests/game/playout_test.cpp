// Seeded random games.

#include <nlohmann/json.hpp>
#include <numeric>
#include <set>

#include "game/bots/house_bots.h"
#include "game/position_json.h"
#include "rulesets/zone/state.h"
#include "support/positions.h"
#include "support/support.h"

namespace snakepit {
namespace {

bool has_zone(const Position& position) {
  return position.ruleset->name == "zone";
}

// Mostly keeps off the wall, so that snakes live to meet.
Answers random_answers(const Position& position, Random& random, std::uint64_t faults_in_1000) {
  Answers answers(position.snakes.size());
  for (Seat seat = 0; seat < answers.size(); ++seat) {
    const Snake& snake = position.snakes[seat];
    if (!snake.alive() || random.below(1000) < faults_in_1000) continue;
    const Heading heading = random.below(2) == 0 ? snake.heading : kHeadings[random.below(4)];
    const bool turns_away = !position.board().contains(neighbour(snake.head(), heading));
    answers[seat] = random.below(30) == 0
                        ? Move::shield
                        : toward(turns_away ? kHeadings[random.below(4)] : heading);
  }
  return answers;
}

int cells_gained(const Snake& was, const Snake& snake) {
  return snake.length() + snake.growth - was.length() - was.growth;
}

void check_classic_meal(const Position& before, const Position& after, Seat seat) {
  const Snake& was = before.snakes[seat];
  const Snake& snake = after.snakes[seat];
  const Food eaten = before.food[snake.head()];
  ASSERT_EQ(snake.score, was.score + worth_of(eaten));
  ASSERT_EQ(cells_gained(was, snake),
            snake.score / 10 - was.score / 10 + (eaten == Food::growth ? 2 : 0));
}

void check_zone_meal(const Position& before, const Position& after, Seat seat) {
  const Snake& was = before.snakes[seat];
  const Snake& snake = after.snakes[seat];
  const Food eaten = before.food[snake.head()];
  const zone::State& then = zone::state_of(before);
  const zone::State& now = zone::state_of(after);
  const bool bought = now.cooldowns[seat] > then.cooldowns[seat];
  const bool opened = then.chest && then.chest->cell == snake.head();
  ASSERT_TRUE(!opened || then.holds_key(seat));
  ASSERT_EQ(snake.score, std::max(was.score - (bought ? 20 : 0) + worth_of(eaten), 0) +
                             (opened ? then.chest->worth : 0));
  ASSERT_EQ(now.best_scores[seat], std::max(then.best_scores[seat], snake.score));
  ASSERT_EQ(cells_gained(was, snake), now.best_scores[seat] / 20 - then.best_scores[seat] / 20 +
                                          (eaten == Food::growth ? 2 : 0));
  ASSERT_TRUE(now.now.contains(snake.head()) || was.shielded() || bought);
}

void check_field(const Position& position) {
  const zone::State& zone = zone::state_of(position);
  for (const Cell cell : position.board()) {
    const bool has_food = position.food[cell] != Food::none;
    if (has_food != (zone.food_ticks[cell] > 0) || (has_food && !zone.now.contains(cell)))
      FAIL() << cell.row << " " << cell.column;
  }
  ASSERT_EQ(zone.keys.empty(), !zone.chest);
  for (const ChestKey& key : zone.keys) {
    ASSERT_TRUE(position.board().contains(key.cell) && key.cell != zone.chest->cell);
    ASSERT_TRUE(!key.holder || position.snakes[*key.holder].head() == key.cell);
  }
}

void check_survivor(const Position& before, const Position& after, Seat seat) {
  const Snake& was = before.snakes[seat];
  const Snake& snake = after.snakes[seat];
  ASSERT_TRUE(
      std::ranges::all_of(snake.body, [&](Cell cell) { return after.board().contains(cell); }));
  ASSERT_EQ(std::ranges::adjacent_find(
                snake.body, [](Cell one, Cell next) { return distance(one, next) != 1; }),
            snake.body.end());
  ASSERT_LE(distance(was.head(), snake.head()), 1);
  ASSERT_NE(snake.heading, opposite(was.heading));
  ASSERT_GE(std::min({snake.growth, snake.shields, snake.shield_ticks}), 0);
  ASSERT_EQ(after.food[snake.head()], Food::none);
  ASSERT_NO_FATAL_FAILURE(has_zone(after) ? check_zone_meal(before, after, seat)
                                          : check_classic_meal(before, after, seat));
  for (const Snake& other : after.snakes) {
    const bool overlaps = &other != &snake && std::ranges::count(other.body, snake.head()) > 0;
    ASSERT_TRUE(!overlaps || was.shielded() || snake.shielded());
  }
}

void check_tick(const Position& before, const Position& after) {
  ASSERT_EQ(after.tick, before.tick + 1);
  if (has_zone(after)) check_field(after);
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
      ASSERT_EQ(snake.death->cause == Cause::wall, !after.board().contains(snake.death->cell));
      ASSERT_TRUE(!snake.death->by ||
                  (snake.death->by != seat && before.snakes[*snake.death->by].alive()));
    }
  }
}

// The same tick with the seats in reverse order.
void check_seat_order_is_irrelevant(const Rules& rules, Position before, Answers answers,
                                    const Position& after) {
  const auto reverse_seats = [](Position& position) {
    std::ranges::reverse(position.snakes);
    if (!has_zone(position)) return;
    zone::State& zone = zone::state_of(position);
    std::ranges::reverse(std::span(zone.cooldowns).first(position.snakes.size()));
    std::ranges::reverse(std::span(zone.best_scores).first(position.snakes.size()));
    for (ChestKey& key : zone::state_of(position).keys) {
      if (key.holder) key.holder = position.snakes.size() - 1 - *key.holder;
    }
  };
  reverse_seats(before);
  std::ranges::reverse(answers);
  Position mirrored = rules.after(before, answers);
  reverse_seats(mirrored);
  for (Seat seat = 0; seat < answers.size(); ++seat) {
    if (mirrored.snakes[seat].death && after.snakes[seat].death)
      mirrored.snakes[seat].death->by = after.snakes[seat].death->by;
  }
  ASSERT_EQ(mirrored, after);
}

void check_shared_input(const Rules& rules, const Position& position) {
  if (!rules.wire(ids_of(position))->is_same_for_all(position)) return;
  ASSERT_EQ(input_for(position, 0, rules), input_for(position, position.snakes.size() - 1, rules));
}

// Every other snake of a game with a zone is a house bot, or none would see the zone close.
void play_out(const Rules& rules, std::size_t snakes, Random& random, std::set<Cause>& causes) {
  Position position = rules.start(distinct_ids(snakes), random.next());
  while (position.tick < rules.settings.ticks && anyone_alive(position)) {
    Answers answers = random_answers(position, random, 5);
    for (Seat seat = 0; has_zone(position) && seat < std::min<std::size_t>(snakes, 6); ++seat) {
      if (!position.snakes[seat].alive()) continue;
      View view = rules.ruleset->read_input(input_for(position, seat, rules),
                                            position.snakes[seat].id, rules.settings);
      if (seat % 3 == 1 &&
          zone::state_of(position).chest) {  // it takes the chest for food, key or no key
        view.fatal = {};
        view.food[zone::state_of(position).chest->cell] = bean(99);
      }
      if (seat % 3 == 2) view.closes = {};
      Random lots(random.next());
      answers[seat] = play_greedy(view, view.self.value(), lots);
    }
    const Position after = rules.after(position, answers);
    ASSERT_NO_FATAL_FAILURE(check_tick(position, after));
    ASSERT_NO_FATAL_FAILURE(check_seat_order_is_irrelevant(rules, position, answers, after));
    ASSERT_NO_FATAL_FAILURE(check_shared_input(rules, after));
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

TEST(Playouts, HoldTheInvariants) {
  std::set<Cause> causes;
  Rules rules = Rules::standard();
  for (std::uint64_t seed = 0; seed < 75; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    rules.set("start_length", std::to_string(1 + random.below(30)));
    rules.set("start_shields", std::to_string(random.below(20)));
    rules.set("food_count", std::to_string(random.below(600)));
    rules.settings.faults_allowed = static_cast<int>(random.below(2));
    ASSERT_NO_FATAL_FAILURE(play_out(rules, 1 + seed % 25, random, causes));
  }
  EXPECT_EQ(causes.size(), rules.ruleset->causes.size());
}

TEST(Playouts, HoldTheInvariantsInAZone) {
  std::set<Cause> causes;
  Rules rules = Rules::named("zone");
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    rules.set("start_length", std::to_string(1 + random.below(12)));
    rules.set("items_at_once", std::to_string(random.below(30)));
    rules.settings.faults_allowed = static_cast<int>(random.below(2));
    ASSERT_NO_FATAL_FAILURE(play_out(rules, 30 - seed * seed % 30, random, causes));
  }
  EXPECT_EQ(causes.size(), rules.ruleset->causes.size());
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
