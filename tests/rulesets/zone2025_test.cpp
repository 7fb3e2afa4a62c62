// What the engine's recorded games cannot show: the odds, two rare rules, and typed positions.

#include <cmath>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "game/bots/house_bots.h"
#include "game/meant_for.h"
#include "game/position_json.h"
#include "match/reading.h"
#include "rulesets/zone2025/draws.h"
#include "rulesets/zone2025/sight.h"
#include "support/positions.h"
#include "support/support.h"

namespace snakepit::zone2025 {
namespace {

const Rules kCourseRules = Rules::named("zone2025");

// Its snakes get IDs.
Position typed(std::string_view text) {
  Json json = parse_json(text);
  json["rules"] = "zone2025";
  const std::vector<SnakeId> ids = distinct_ids(json["snakes"].size());
  for (Seat seat = 0; seat < ids.size(); ++seat) json["snakes"][seat]["id"] = ids[seat].text();
  return read_position(JsonField(json)).position;
}

SeededDraws draws_of(std::uint64_t seed) {
  Position position = kCourseRules.empty_position();
  position.seed = seed;
  return SeededDraws(position);
}

// Each count must lie within four standard deviations of its share.
void expect_odds(const std::map<int, int>& counts, const std::map<int, double>& weights) {
  double drawn = 0;
  double total = 0;
  for (const auto& [value, count] : counts) {
    EXPECT_TRUE(weights.contains(value)) << value;
    drawn += count;
  }
  for (const auto& [value, weight] : weights) total += weight;
  for (const auto& [value, weight] : weights) {
    const double share = weight / total;
    EXPECT_NEAR(counts.contains(value) ? counts.at(value) : 0, drawn * share,
                4 * std::sqrt(drawn * share * (1 - share)))
        << value;
  }
}

TEST(Zone2025Odds, OfSeatsAndStartingItems) {
  std::map<int, int> values;
  std::map<int, int> first_seats;
  std::map<int, int> quarters;
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    const Position start = kCourseRules.start(distinct_ids(3), seed);
    ++first_seats[static_cast<int>(state_of(start).order[0])];
    ASSERT_EQ(kBoard.count() - std::ranges::count(start.food, Food::none), 10);
    for (const Item& item : state_of(start).items) {
      ++values[item.value];
      ++quarters[item.cell.row / 15 * 2 + item.cell.column / 20];
    }
  }
  expect_odds(values, {{1, 55}, {2, 20}, {3, 5}, {kGrowthItem, 20}});
  expect_odds(first_seats, {{0, 1}, {1, 1}, {2, 1}});
  expect_odds(quarters, {{0, 1}, {1, 1}, {2, 1}, {3, 1}});
}

TEST(Zone2025Odds, OfNewFoodInEachPartOfTheGame) {
  struct Part {
    std::array<int, 2> ticks;
    std::map<int, double> sorts;
    std::map<int, double> points;
  };
  const std::vector<Cell> cells = cells_in({0, 0, 3, 3}, [](Cell) { return true; });
  for (const auto& [ticks, sorts, points] :
       {Part{{0, 80}, {{1, 55}, {-1, 20}}, {{1, 55}, {2, 20}, {3, 5}}},
        Part{{81, 200}, {{1, 30}, {-1, 12}, {-2, 10}}, {{1, 30}, {2, 25}, {3, 15}, {5, 8}}},
        Part{{201, 255}, {{1, 20}, {-1, 5}, {-2, 15}}, {{1, 20}, {2, 20}, {3, 25}, {5, 15}}}}) {
    SeededDraws draws = draws_of(1);
    std::map<int, int> sort_counts;
    std::map<int, int> point_counts;
    for (std::size_t round = 0; round < 4000; ++round) {
      for (const Item& item : draws.new_items({ticks[round % 2], 5, 5, 5, cells})) {
        ++sort_counts[std::min(item.value, 1)];
        if (item.value > 0) ++point_counts[item.value];
      }
    }
    expect_odds(sort_counts, sorts);
    expect_odds(point_counts, points);
  }
}

TEST(Zone2025Odds, NewFoodKeepsToItsCapsAndATrapNearAHeadIsABean) {
  const std::vector<Cell> cells = cells_in({0, 0, 9, 0}, [](Cell) { return true; });
  SeededDraws draws = draws_of(1);
  for (int round = 0; round < 50; ++round) {
    const std::vector<Item> items = draws.new_items({90, -3, 1, 2, cells, {Cell(4, 0)}});
    ASSERT_EQ(items.size(), 3U);
    EXPECT_EQ(std::ranges::count(items, kGrowthItem, &Item::value), 1);
    for (const Item& item : items) {
      if (item.value == kGrowthItem) continue;
      EXPECT_EQ(item.value, item.cell.column <= 4 ? 1 : kTrapItem);
    }
  }
  EXPECT_THAT(draws.new_items({78, 0, 0, 5, cells}), IsEmpty());
}

// In the engine's games, 75% of the items of ticks 3 to 84 are that near the mean of their five.
TEST(Zone2025Odds, NewFoodFallsInALooseCluster) {
  const std::vector<Cell> cells = cells_in({}, [](Cell) { return true; });
  SeededDraws draws = draws_of(1);
  constexpr int kRounds = 200;
  int near = 0;
  for (int round = 0; round < kRounds; ++round) {
    const std::vector<Item> items = draws.new_items({3, 5, 5, 5, cells});
    double row = 0;
    double column = 0;
    for (const Item& item : items) {
      row += item.cell.row / 5.0;
      column += item.cell.column / 5.0;
    }
    for (const auto& [cell, value, life] : items)
      near += std::abs(cell.row - row) + std::abs(cell.column - column) < 8.5 ? 1 : 0;
  }
  EXPECT_NEAR(near / (5.0 * kRounds), 0.75, 0.06);
}

// Lets no chest come, and notes each chance.
struct ChanceDraws : SeededDraws {
  using SeededDraws::SeededDraws;
  std::vector<Item> new_items(FoodRoom /*room*/) override { return {}; }
  bool chest_comes(double asked) override {
    chance = asked;
    return false;
  }
  double chance = 0;
};

double chest_chance(Position position, int tick) {
  position.tick = tick;
  const Answers answers{Move::right};
  Tick played{position, kCourseRules.settings, answers};
  ChanceDraws draws(position);
  play_tick(played, draws);
  return draws.chance;
}

TEST(Zone2025Odds, OfAChestOnEachTick) {
  Position position = typed(R"({"snakes": [{"body": [[15, 11]], "heading": 2}]})");
  const auto bell = [](double off) { return 0.02 + 0.13 * std::exp(-3 * off * off); };
  for (int tick = 1; tick <= 256; ++tick) {
    state_of(position).chests_seen = 0;
    EXPECT_DOUBLE_EQ(chest_chance(position, tick),
                     tick >= 110 && tick <= 150 ? bell((tick - 120) / 20.0) : 0);
    state_of(position).chests_seen = 1;
    EXPECT_DOUBLE_EQ(chest_chance(position, tick),
                     tick >= 205 && tick <= 255 ? bell((tick - 220) / 25.0) : 0);
  }
  // An unopened chest is replaced only if its keys are out of reach.
  state_of(position).chest = {{10, 20}, 20};
  EXPECT_EQ(chest_chance(position, 220), 0);
  for (const auto& [key, chance] :
       {std::pair{Cell(15, 24), 0.0}, {{15, 25}, 0.15}, {{15, 6}, 0.15}}) {
    state_of(position).keys = {{key, std::nullopt, 0}};
    EXPECT_DOUBLE_EQ(chest_chance(position, 220), chance) << key.column;
  }
}

TEST(Zone2025Odds, OfAChestsCellAndItsKeys) {
  std::array<ChestSpot, 9> spots{};
  for (int row = 0; row < 9; ++row) spots.at(static_cast<std::size_t>(row)) = {{row, 0}, -row};
  const std::vector<Cell> cells = cells_in({0, 0, 11, 11}, [](Cell) { return true; });
  SeededDraws draws = draws_of(1);
  std::map<int, int> comings;
  std::map<int, int> rows;
  for (int round = 0; round < 4000; ++round) {
    ++comings[draws.chest_comes(0.15) ? 1 : 0];
    ++rows[draws.chest_cell(spots).row];
  }
  expect_odds(comings, {{0, 85}, {1, 15}});
  expect_odds(rows, {{0, 1}, {1, 1}, {2, 1}, {3, 1}, {4, 1}});
  for (int round = 0; round < 50; ++round) {
    const std::vector<Cell> keys = draws.key_cells(cells, 3);
    ASSERT_EQ(keys.size(), 3U);
    EXPECT_GE(std::min({distance(keys[0], keys[1]), distance(keys[0], keys[2]),
                        distance(keys[1], keys[2])}),
              6);
  }
  EXPECT_EQ(draws.key_cells({{0, 0}, {0, 5}}, 2).size(), 1U);
}

TEST(Zone2025Rules, NoShieldIsRaisedBeforeTickEleven) {
  Position position = typed(R"({"snakes": [{"body": [[9, 9]], "heading": 2, "score": 30}]})");
  for (const int tick : {0, 9, 10, 11}) {
    position.tick = tick;
    const Snake snake = kCourseRules.after(position, {Move::shield}).snakes[0];
    EXPECT_EQ(snake.head(), Cell(9, tick < 11 ? 10 : 9));
    EXPECT_EQ(snake.score, tick < 11 ? 30 : 10);
    EXPECT_EQ(snake.shield_ticks, tick < 11 ? 0 : 3);
  }
}

TEST(Zone2025Rules, TheLaterSeatsKeyFallsFirstAfterAHeadOn) {
  // They meet on (9, 9), one going right and one going down.
  Position position = typed(R"({"tick": 130, "chest": {"cell": [20, 20], "worth": 20}, "snakes": [
      {"body": [[9, 8]], "heading": 2}, {"body": [[8, 9]], "heading": 3}],
      "keys": [{"holder_seat": 0, "ticks_left": 9}, {"holder_seat": 1, "ticks_left": 9}]})");
  const auto fallen_keys = [&] {
    const Position after = kCourseRules.after(position, {Move::right, Move::down});
    return state_of(after).key_cells(false);
  };
  EXPECT_THAT(fallen_keys(), ElementsAre(Cell(9, 10), Cell(10, 9)));
  state_of(position).order = {1, 0};
  EXPECT_THAT(fallen_keys(), ElementsAre(Cell(10, 9), Cell(9, 10)));
}

TEST(Zone2025Answers, AreReadAsTheEngineReadsThem) {
  const auto read = [](std::string output, int status = 0) {
    Outcome outcome;
    outcome.output = std::move(output);
    outcome.exit_status = status;
    return read_outcome(outcome, kCourseRules.ruleset->answers, Heading::up);
  };
  for (const char* text : {"2", " +2 \n", "02", "2.9", "2 7", "2abc", "LEFT", "left\r\n"})
    EXPECT_EQ(read(text).move, Move::right) << text;
  EXPECT_EQ(read("Shield").move, Move::shield);
  for (const char* text : {"5", "-2", "x", "+", "left!", "22", "99999999999999999999"}) {
    EXPECT_EQ(read(text).move, Move::up) << text;
    EXPECT_THAT(read(text).note, HasSubstr("went straight on"));
  }
  for (const char* text : {"", " \n", "\n2"}) EXPECT_TRUE(read(text).fault && !read(text).move);
  EXPECT_THAT(read("2", 3).fault.value().message.english, HasSubstr("status 3"));
  EXPECT_EQ(read("2\r\na\r\nb\rc").memory, "a\nb\nc");
  EXPECT_EQ(read("2\n").memory, "");
  EXPECT_EQ(read("2\n" + std::string(4095, 'm') + "\r\n").move, Move::right);
  EXPECT_THAT(read("2\n" + std::string(4097, 'm')).fault.value().message.english,
              HasSubstr("4097 bytes"));
}

TEST(Zone2025Positions, MayBeTypedOrEditedByTheirFood) {
  const Position position = typed(R"({"food": [[1, 1, -23], [2, 2, -200]],
      "items": [[1, 1, 20, -1], [1, 1, 3, 7], [2, 2, 1, 5], [3, 3, 1, 5]], "snakes": [
      {"body": [[9, 9], [9, 8], [9, 7], [9, 6], [9, 5], [9, 4], [9, 3]], "heading": 2}]})");
  EXPECT_THAT(state_of(position).items,
              ElementsAre(Item{{1, 1}, 20, -1}, Item{{1, 1}, 3, 7}, Item{{2, 2}, kTrapItem, 80}));
  EXPECT_EQ(kCourseRules.after(position, {Move::right}).snakes[0].length(), 7);
  EXPECT_THAT(input_error([] {
                typed(R"({"order": [1, 1], "snakes": [{"alive": false}, {"alive": false}]})");
              }),
              HasSubstr("order[1]: that seat is listed twice"));
  EXPECT_THAT(
      input_error([] { typed(R"({"items": [[1, 1, 1, 0]], "snakes": [{"alive": false}]})"); }),
      HasSubstr("items[0][3]: must not be 0"));
}

void check_invariants(const Position& position) {
  const State& state = state_of(position);
  ASSERT_TRUE(state.chest || state.keys.empty());
  for (const ChestKey& key : state.keys)
    ASSERT_TRUE(!key.holder || position.snakes[*key.holder].head() == key.cell);
  for (const Item& item : state.items)
    ASSERT_TRUE(item.life == kForEver || (item.life > 0 && state.now.contains(item.cell)));
  for (const Snake& snake : position.snakes) {
    ASSERT_TRUE(snake.score >= 0 && snake.alive() != snake.death.has_value());
    ASSERT_TRUE(!snake.alive() || snake.length() >= kStartLength);
    ASSERT_EQ(std::ranges::adjacent_find(
                  snake.body, [](Cell one, Cell next) { return distance(one, next) != 1; }),
              snake.body.end());
  }
}

// Some of the snakes are careless, so that each cause of death comes up.
Answers careless_answers(const Position& position, Random& random) {
  Answers answers(position.snakes.size());
  const std::string input = input_for(position, 0, kCourseRules);
  for (Seat seat = 0; seat < answers.size(); ++seat) {
    if (!position.snakes[seat].alive() || random.below(2000) == 0) continue;
    answers[seat] = static_cast<Move>(random.below(5));
    if (seat >= 5) continue;
    View view = read_view(input, position.snakes[seat].id, kCourseRules.settings);
    if (const std::optional<Chest>& chest = state_of(position).chest; chest && seat == 1) {
      view.fatal = {};
      view.food[chest->cell] = bean(99);
    }
    if (seat == 2) view.closes = {};
    answers[seat] = play_greedy(view, view.self.value(), random);
  }
  return answers;
}

TEST(Zone2025Playouts, HoldTheInvariantsAndGoOnTheSameFromASavedPosition) {
  std::set<Cause> causes;
  for (std::uint64_t seed = 0; seed < 6; ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Position position = kCourseRules.start(distinct_ids(20 - 3 * seed), seed);
    while (position.tick < 256 && anyone_alive(position)) {
      kCourseRules.play_tick(position, careless_answers(position, random));
      ASSERT_NO_FATAL_FAILURE(check_invariants(position));
      if (position.tick % 20 != 7) continue;
      const Json saved = parse_json(json_text(position_json(position, kCourseRules)));
      ASSERT_EQ(read_position(JsonField(saved)).position, position);
    }
    for (const Snake& snake : position.snakes) {
      if (snake.death) causes.insert(snake.death->cause);
    }
  }
  EXPECT_EQ(causes.size(), kZoneCauses.size());
}

// Plays it against snakes that go straight on.
Position after_champion(Position position, int ticks) {
  const HouseBot& champion = kCourseRules.ruleset->house_bot("champion");
  for (; ticks > 0 && position.snakes[0].alive(); --ticks) {
    Answers answers(position.snakes.size(), Move::right);
    answers[0] = champion.answer(kCourseRules, input_for(position, 0, kCourseRules),
                                 position.snakes[0].id, Random(1));
    kCourseRules.play_tick(position, answers);
  }
  return position;
}

TEST(Zone2025Champion, FetchesAKeyAndOpensTheChest) {
  const Position end = after_champion(typed(R"({"tick": 130, "keys": [{"cell": [15, 26]}],
      "chest": {"cell": [15, 22], "worth": 30}, "snakes": [{"body": [[15, 20]], "heading": 2}]})"),
                                      16);
  EXPECT_TRUE(end.snakes[0].alive());
  EXPECT_GE(end.snakes[0].score, 30);
}

TEST(Zone2025Champion, LeavesGroundThatIsAboutToClose) {
  EXPECT_TRUE(after_champion(typed(R"({"tick": 92, "food": [[0, 26, -5]],
      "snakes": [{"body": [[0, 20]], "heading": 2}]})"),
                             12)
                  .snakes[0]
                  .alive());
}

TEST(Zone2025Champion, ShieldsThroughABodyThatShutsItIn) {
  const Position end = after_champion(typed(R"({"tick": 30, "snakes": [
      {"body": [[0, 0]], "heading": 0, "score": 25},
      {"body": [[1, 3], [1, 2], [1, 1], [1, 0], [2, 0], [3, 0], [4, 0], [5, 0]], "heading": 2}]})"),
                                      6);
  EXPECT_TRUE(end.snakes[0].alive());
  EXPECT_GT(state_of(end).records[0].cooldown, 0);
}

TEST(Zone2025Sources, AreToldFromThoseOfZoneInClassic) {
  const Ruleset& classic = *Rules::standard().ruleset;
  const auto meant = [&](const char* name) {
    return ruleset_meant_by(contents(project_file(name)), classic)->name;
  };
  EXPECT_EQ(meant("examples/starter.cpp"), "zone");
  EXPECT_EQ(meant("examples/starter2025.cpp"), "zone2025");
}

}  // namespace
}  // namespace snakepit::zone2025
