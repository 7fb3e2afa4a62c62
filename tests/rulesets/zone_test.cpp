// The rules of `zone`, one at a time, and its list.

#include <fmt/format.h>

#include "game/bots/view.h"
#include "game/death_report.h"
#include "game/meant_for.h"
#include "rulesets/zone/parts.h"
#include "support/positions.h"
#include "support/support.h"

namespace snakepit {
namespace {

using zone::state_of;

const Rules kZoneRules = Rules::named("zone");

// Seat 0 goes right from (15, 20), and seat 1 is out of the way.
Position zone_position(int tick,
                       std::vector<Snake> snakes = {straight_snake({15, 20}, Heading::right),
                                                    straight_snake({9, 20}, Heading::right)}) {
  Position position = position_of(std::move(snakes), kZoneRules);
  position.tick = tick;
  position.state = AnyValue::of(zone::State());
  zone::update_zone(position, zone::options_of(kZoneRules.settings));
  return position;
}

constexpr Cell kAhead(15, 21);

void put(Position& position, Cell cell, Food food, int ticks = 50) {
  position.food[cell] = food;
  state_of(position).food_ticks[cell] = static_cast<std::int16_t>(ticks);
}

void score(Position& position, int points, int best = 0) {
  position.snakes[0].score = points;
  state_of(position).best_scores[0] = std::max(points, best);
}

void give_key(Position& position, int ticks_left) {
  state_of(position).chest = {kAhead, 40};
  state_of(position).keys = {{position.snakes[0].head(), 0, ticks_left},
                             {{20, 12}, std::nullopt, 0}};
}

// What a case can change, of seat 0 and of the board.
std::string zone_summary(const Position& position) {
  const Snake& snake = position.snakes[0];
  std::string text =
      snake.alive()
          ? fmt::format("at {},{} score {} owed {} shield {}/{}", snake.head().row,
                        snake.head().column, snake.score, snake.growth, snake.shield_ticks,
                        state_of(position).cooldowns[0])
          : fmt::format("died of {}, score {}",
                        position.ruleset->text_of(snake.death->cause).name.english, snake.score);
  for (const Cell cell : zone::kBoard) {
    if (position.food[cell] == Food::none) continue;
    text += fmt::format("; food {} at {},{} for {}", static_cast<int>(position.food[cell]),
                        cell.row, cell.column, state_of(position).food_ticks[cell]);
  }
  if (state_of(position).chest) text += "; chest";
  for (const ChestKey& key : state_of(position).keys) {
    text += key.holder ? fmt::format("; key held by {} for {}", *key.holder, key.ticks_left)
                       : fmt::format("; key at {},{}", key.cell.row, key.cell.column);
  }
  return text;
}

struct ZoneCase {
  const char* name;
  void (*arrange)(Position&);
  Move move;
  const char* expected;
  int tick = 30;
};

void go_to_edge(Position& position) {
  position.snakes[0].body = straight_snake({15, 36}, Heading::right).body;
}

const std::vector<ZoneCase> kZoneCases{
    {"a bean scores", [](Position& p) { put(p, kAhead, bean(5)); }, Move::right,
     "at 15,21 score 5 owed 0 shield 0/0"},
    {"twenty adds a cell",
     [](Position& p) {
       score(p, 18);
       put(p, kAhead, bean(2));
     },
     Move::right, "at 15,21 score 20 owed 1 shield 0/0"},
    {"twenty again adds none",
     [](Position& p) {
       score(p, 18, 25);
       put(p, kAhead, bean(2));
     },
     Move::right, "at 15,21 score 20 owed 0 shield 0/0"},
    {"a growth bean", [](Position& p) { put(p, kAhead, Food::growth); }, Move::right,
     "at 15,21 score 0 owed 2 shield 0/0"},
    {"a trap",
     [](Position& p) {
       score(p, 25);
       put(p, kAhead, Food::trap);
     },
     Move::right, "at 15,21 score 15 owed 0 shield 0/0"},
    {"no score below 0",
     [](Position& p) {
       score(p, 4);
       put(p, kAhead, Food::trap);
     },
     Move::right, "at 15,21 score 0 owed 0 shield 0/0"},
    {"food spoils",
     [](Position& p) {
       put(p, {1, 1}, bean(1), 1);
       put(p, {1, 2}, bean(2), 2);
       put(p, kAhead, bean(3), 1);
     },
     Move::right, "at 15,21 score 3 owed 0 shield 0/0; food -2 at 1,2 for 1"},
    {"a shield", [](Position& p) { score(p, 20); }, Move::shield,
     "at 15,20 score 0 owed 0 shield 4/29"},
    {"too poor for a shield", [](Position& p) { score(p, 19); }, Move::shield,
     "at 15,21 score 19 owed 0 shield 0/0"},
    {"too soon for a shield",
     [](Position& p) {
       score(p, 50);
       state_of(p).cooldowns[0] = 1;
     },
     Move::shield, "at 15,21 score 50 owed 0 shield 0/0"},
    {"the dead leave beans of 20",
     [](Position& p) {
       score(p, 45);
       p.snakes[1].body = straight_snake({16, 21}, Heading::down).body;
     },
     Move::right,
     "died of body, score 45; food -5 at 15,18 for 60; food -20 at 15,19 for 60; food -20 at 15,20 "
     "for 60"},
    {"outside the zone", go_to_edge, Move::right, "died of zone, score 0", 102},
    {"the edge is safe before its tick", go_to_edge, Move::up, "at 14,36 score 0 owed 0 shield 0/0",
     163},
    {"and not on it", go_to_edge, Move::up, "died of zone, score 0", 164},
    {"shielded outside",
     [](Position& p) {
       go_to_edge(p);
       p.snakes[0].shield_ticks = 1;
     },
     Move::right, "at 15,37 score 0 owed 0 shield 0/0", 102},
    {"a body may lie outside",
     [](Position& p) {
       p.snakes[0].body = straight_snake({15, 3}, Heading::right).body;
     },
     Move::right, "at 15,4 score 0 owed 0 shield 0/0", 102},
    {"food outside vanishes",
     [](Position& p) {
       put(p, {15, 2}, bean(1));
       put(p, {15, 3}, bean(2));
     },
     Move::right, "at 15,21 score 0 owed 0 shield 0/0; food -2 at 15,3 for 49", 99},
    {"a key is taken",
     [](Position& p) {
       state_of(p).keys = {{kAhead, std::nullopt, 0}};
     },
     Move::right, "at 15,21 score 0 owed 0 shield 0/0; key held by 0 for 30"},
    {"one key each",
     [](Position& p) {
       state_of(p).keys = {{{15, 20}, 0, 9}, {kAhead, std::nullopt, 0}};
     },
     Move::right, "at 15,21 score 0 owed 0 shield 0/0; key held by 0 for 8; key at 15,21"},
    {"a key opens the chest", [](Position& p) { give_key(p, 1); }, Move::right,
     "at 15,21 score 40 owed 2 shield 0/0"},
    {"no key, with a shield",
     [](Position& p) {
       state_of(p).chest = {kAhead, 40};
       p.snakes[0].shield_ticks = 3;
     },
     Move::right, "died of chest, score 0; chest"},
    {"a holder dies",
     [](Position& p) {
       go_to_edge(p);
       give_key(p, 9);
     },
     Move::right, "died of zone, score 0; chest; key at 15,37; key at 20,12", 102},
    {"a holder hits the wall",
     [](Position& p) {
       p.snakes[0].body = straight_snake({15, 39}, Heading::right).body;
       give_key(p, 9);
     },
     Move::right, "died of wall, score 0; chest; key at 15,39; key at 20,12"},
};

class ZoneRule : public testing::TestWithParam<ZoneCase> {};

TEST_P(ZoneRule, Holds) {
  Rules rules = kZoneRules;
  rules.settings.options.as<zone::Options>().items_at_once = 0;
  Position position = zone_position(GetParam().tick);
  GetParam().arrange(position);
  EXPECT_EQ(zone_summary(rules.after(position, {GetParam().move, Move::right})),
            GetParam().expected);
}

INSTANTIATE_TEST_SUITE_P(Zone, ZoneRule, testing::ValuesIn(kZoneCases), CaseName());

TEST(Zone, StartsThirtyShieldedSnakesOfFive) {
  const Position start = kZoneRules.start(distinct_ids(30), 1);
  EXPECT_EQ(std::ranges::count(cells_under_snakes(start), true), 150);
  for (const Snake& snake : start.snakes) {
    EXPECT_EQ(snake.shield_ticks, 10);
    EXPECT_EQ(distance(snake.head(), start.snakes[0].head()) % 2, 0);
  }
}

TEST(Zone, ShrinksOnItsTimetable) {
  const auto lines_at = [](int tick) {
    const std::string input = input_for(zone_position(tick), 0, kZoneRules);
    return input.substr(input.rfind("\n0\n0\n") + 5);
  };
  EXPECT_EQ(lines_at(0), "0 0 39 29\n87 1 0 38 29\n100 3 2 36 27\n");
  EXPECT_EQ(lines_at(87), "1 0 38 29\n90 1 1 38 28\n100 3 2 36 27\n");
  EXPECT_EQ(lines_at(99), "2 1 37 28\n100 3 2 36 27\n100 3 2 36 27\n");
  EXPECT_EQ(lines_at(100), "3 2 36 27\n165 4 2 35 27\n180 7 5 32 24\n");
  EXPECT_EQ(lines_at(180), "7 5 32 24\n227 8 5 31 24\n240 10 7 29 22\n");
  EXPECT_EQ(lines_at(240), "10 7 29 22\n-1 10 7 29 22\n-1 10 7 29 22\n");
}

TEST(Zone, AKeyFallsBesideTheHeadAfterThirtyTicks) {
  Position position = zone_position(30);
  state_of(position).keys = {{{15, 20}, 0, 1}};
  kZoneRules.play_tick(position, Answers(2, Move::right));
  const ChestKey key = state_of(position).keys.at(0);
  EXPECT_EQ(key.holder, std::nullopt);
  EXPECT_EQ(distance(key.cell, kAhead), 1);
  EXPECT_NE(key.cell, Cell(15, 20));
}

TEST(Zone, AChestComesWithItsKeysAndItsWorth) {
  struct Arrival {
    int tick, snakes, lead;
    bool was_opened;
    int worth;
    std::size_t keys;
  };
  for (const Arrival given : {Arrival{119, 2, 0, false, 30, 2},
                              {119, 7, 21, false, 42, 3},
                              {119, 12, 200, false, 75, 4},
                              {219, 2, 10, true, 36, 2},
                              {219, 2, 10, false, 0, 0},
                              {120, 2, 10, false, 0, 0}}) {
    std::vector<Snake> snakes;
    while (std::ssize(snakes) < given.snakes)
      snakes.push_back(straight_snake({8 + static_cast<int>(snakes.size()), 14}, Heading::right));
    Position position = zone_position(given.tick, snakes);
    score(position, given.lead);
    state_of(position).was_chest_opened = given.was_opened;
    const Position after = kZoneRules.after(position, Answers(snakes.size(), Move::right));
    EXPECT_EQ(state_of(after).chest ? state_of(after).chest->worth : 0, given.worth);
    ASSERT_EQ(state_of(after).keys.size(), given.keys);
    for (const ChestKey& key : state_of(after).keys) {
      EXPECT_GE(distance(key.cell, state_of(after).chest->cell), 12);
      for (const Snake& snake : after.snakes)
        EXPECT_GE(distance(snake.head(), state_of(after).chest->cell), 3);
    }
  }
}

TEST(Zone, FoodComesByTheWeightsOfItsTime) {
  Rules rules = kZoneRules;
  rules.settings.options.as<zone::Options>().traps_base =
      rules.settings.options.as<zone::Options>().growth_base = 8;
  for (const auto& [tick, weights] :
       std::map<int, std::vector<int>>{{77, {55, 20, 5, 0, 20, 0}},
                                       {80, {30, 25, 15, 8, 12, 10}},
                                       {200, {20, 20, 25, 15, 5, 15}}}) {
    Position position = zone_position(tick);
    std::map<std::pair<Food, int>, int> counts;
    for (position.seed = 0; position.seed < 400; ++position.seed) {
      const Position after = rules.after(position, {Move::right, Move::right});
      for (const Cell cell : zone::kBoard) {
        if (after.food[cell] != Food::none)
          ++counts[{after.food[cell], state_of(after).food_ticks[cell]}];
      }
    }
    const std::vector<std::pair<Food, int>> kinds{{bean(1), 60},      {bean(2), 60},
                                                  {bean(3), 60},      {bean(5), 60},
                                                  {Food::growth, 80}, {Food::trap, 80}};
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
      EXPECT_NEAR(counts[kinds[kind]] / 20.0, weights[kind], weights[kind] == 0 ? 0 : 3) << tick;
    }
  }
}

TEST(Zone, FoodStopsAtItsCaps) {
  Rules rules = kZoneRules;
  rules.settings.options.as<zone::Options>().items_at_once = 1000;
  Position position = zone_position(101);
  score(position, 320);
  const Position after = rules.after(position, {Move::right, Move::right});
  EXPECT_EQ(std::ranges::count_if(after.food, [](Food food) { return worth_of(food) > 0; }), 26);
  EXPECT_EQ(std::ranges::count(after.food, Food::growth), 4);
  EXPECT_EQ(std::ranges::count(after.food, Food::trap), 3);
  EXPECT_EQ(std::ranges::count(rules.after(zone_position(102), {Move::right, Move::right}).food,
                               Food::none),
            1200);
}

TEST(Zone, SaysWhyASnakeDied) {
  Position position = zone_position(102);
  go_to_edge(position);
  EXPECT_EQ(death_report(kZoneRules, position, {Move::right, Move::right}, 0),
            "Tick 103: went right into the ground outside the zone. Up and down were free.");
}

TEST(ZoneList, IsThisToTheByte) {
  Position position = zone_position(130, {straight_snake({15, 20}, Heading::right, 2), Snake(),
                                          straight_snake({9, 8}, Heading::up, 1)});
  put(position, {4, 5}, bean(17), 3);
  put(position, {4, 6}, Food::growth, 80);
  put(position, {3, 9}, Food::trap, 1);
  score(position, 33);
  give_key(position, 7);
  position.snakes[2].shield_ticks = 4;
  state_of(position).cooldowns[2] = 29;
  const auto expected = [](const char* key, const char* no_key) {
    return fmt::format(
        "126\n5\n3 9 -2 1\n4 5 17 3\n4 6 -1 80\n20 12 -3 -1\n15 21 -5 -1\n"
        "2\n2019101404 2 33 2 0 0{}\n15 20\n15 19\n2019101406 1 0 1 29 4{}\n9 8\n"
        "1\n15 21 40\n2\n15 20 2019101404 7\n20 12 -1 0\n3 2 36 27\n165 4 2 35 27\n180 7 5 32 24\n",
        key, no_key);
  };
  EXPECT_EQ(input_for(position, 0, kZoneRules), expected(" 1", " 0"));
  std::string input;
  kZoneRules.wire(ids_of(position))->write_input(position, 0, Dialect::without_has_key, input);
  EXPECT_EQ(input, expected("", ""));
  for (const std::string& either : {input, expected(" 1", " 0")}) {
    EXPECT_EQ(zone::read_list(either, position.snakes[0].id, kZoneRules.settings).food[kAhead],
              bean(40));
    EXPECT_TRUE(zone::read_list(either, position.snakes[2].id, kZoneRules.settings).fatal[kAhead]);
  }
}

TEST(ZoneList, GivesStandInsThatFitAnInt) {
  const std::vector<SnakeId> ids{SnakeId(2019101404), SnakeId(2019101404), SnakeId(9999999999),
                                 SnakeId(2088800001)};
  const std::unique_ptr<Wire> wire = kZoneRules.wire(ids);
  std::vector<std::int64_t> seen;
  seen.reserve(ids.size());
  for (Seat seat = 0; seat < ids.size(); ++seat) seen.push_back(wire->id_seen_by(0, seat).number());
  EXPECT_THAT(seen, ElementsAre(2019101404, 2088800003, 2088800004, 2088800001));
  EXPECT_EQ(wire->id_seen_by(2, 2), ids[2]);
  EXPECT_TRUE(wire->warning(2) && !wire->warning(0));
}

TEST(Rulesets, AreToldApartInASource) {
  const Ruleset& classic = *Rules::standard().ruleset;
  for (const char* name : {"rand.c", "demo.c", "forager.c", "starter.cpp"}) {
    const std::string source = contents(project_file(std::string("examples/") + name));
    const bool is_for_zone = name == kZoneRules.ruleset->starter;
    EXPECT_EQ(warning_of_other_ruleset(source, classic).has_value(), is_for_zone) << name;
    EXPECT_EQ(warning_of_other_ruleset(source, *kZoneRules.ruleset).has_value(), !is_for_zone)
        << name;
  }
  EXPECT_FALSE(warning_of_other_ruleset("int danger[30][40]; Zone now;", *kZoneRules.ruleset));
  EXPECT_FALSE(warning_of_other_ruleset("int map[30][40]; // the food zone", classic));
}

}  // namespace
}  // namespace snakepit
