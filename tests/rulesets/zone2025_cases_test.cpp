// Games that the course's own engine played, with its random draws fed to our rules.

#include <nlohmann/json.hpp>

#include "core/text.h"
#include "match/reading.h"
#include "rulesets/zone2025/draws.h"
#include "rulesets/zone2025/sight.h"
#include "support/positions.h"
#include "support/support.h"
#include "support/unpacked.h"

namespace snakepit::zone2025 {
namespace {

// Gives what the engine's next input shows, and checks that our own draws could have given it too.
class RecordedDraws : public Draws {
 public:
  RecordedDraws(std::optional<Chest> chest, const Sight* next) : chest_(chest), next_(next) {}

  // The reverse of the arguments, so that nothing can lean on their order.
  std::vector<Seat> order(std::size_t snakes) override {
    std::vector<Seat> seats;
    while (snakes > 0) seats.push_back(--snakes);
    return seats;
  }

  std::vector<Item> starting_items() override { return next_->food; }

  std::vector<Item> new_items(FoodRoom room) override {
    std::vector<Item> items;
    if (next_ == nullptr) return items;
    std::ranges::copy_if(next_->food, std::back_inserter(items),
                         [](const Item& item) { return item.life == (item.value > 0 ? 59 : 79); });
    // The starting items read the same, and so does the bean that a growth bean has left.
    std::erase_if(items, [&](const Item& item) {
      const bool is_new = std::ranges::count(room.cells, item.cell) > 0;
      EXPECT_TRUE(is_new || std::ranges::count(older, item.cell) > 0);
      EXPECT_FALSE(item.value == kTrapItem && room.is_too_near_for_trap(item.cell));
      return !is_new;
    });
    const int traps = room.tick > 80 ? std::max(room.traps, 0) : 0;
    const int growth_beans = std::max(room.growth_beans, 0);
    EXPECT_LE(std::ranges::count(items, kTrapItem, &Item::value), traps);
    EXPECT_LE(std::ranges::count(items, kGrowthItem, &Item::value), growth_beans);
    if (zone_at(room.tick) == zone_at(room.tick + 1)) {  // or some may have vanished unseen
      EXPECT_EQ(std::ssize(items),
                std::min(std::max(room.beans, 0) + growth_beans + traps, kItemsAtOnce));
    }
    return items;
  }

  bool chest_comes(double /*chance*/) override {
    return next_ != nullptr && next_->chest && (!chest_ || chest_->cell != next_->chest->cell);
  }

  Cell chest_cell(std::span<const ChestSpot> best_first) override {
    const Cell cell = next_->chest.value().cell;
    const auto spot = std::ranges::find(best_first, cell, &ChestSpot::cell);
    EXPECT_TRUE(spot != best_first.end() &&
                spot->merit >= best_first[std::min(best_first.size(), kBestChestSpots) - 1].merit);
    return cell;
  }

  std::vector<Cell> key_cells(std::vector<Cell> allowed, std::size_t count) override {
    EXPECT_LE(next_->keys.size(), count);
    for (const Cell key : next_->keys) EXPECT_EQ(std::ranges::count(allowed, key), 1);
    return next_->keys;
  }

  std::vector<Cell> older;

 private:
  std::optional<Chest> chest_;
  const Sight* next_;
};

Answers recorded_answers(const Position& position, const Json& given) {
  Answers answers(position.snakes.size());
  for (Seat seat = 0; seat < answers.size(); ++seat) {
    const Snake& snake = position.snakes[seat];
    if (!snake.alive() || given.at(snake.id.text()).is_null()) continue;
    Outcome outcome;
    outcome.output = JsonField(given[snake.id.text()]).spelling() + "\n";
    answers[seat] = read_outcome(outcome, position.ruleset->answers, snake.heading).move;
  }
  return answers;
}

Json deaths_of_last_tick(const Position& position) {
  Json deaths = Json::array();
  for (const Seat seat : state_of(position).order) {
    const Snake& snake = position.snakes[seat];
    if (!snake.death || snake.death->tick != position.tick) continue;
    const std::string_view cause = position.ruleset->text_of(snake.death->cause).name.english;
    deaths.push_back({{"id", snake.id.text()}, {"cause", snake.death->by ? "snake" : cause}});
  }
  return deaths;
}

void play_recorded_game(std::span<const Json> ticks, const Json& scores) {
  const Rules rules = Rules::named("zone2025");
  const auto sight_of = [&](const Json& line) {
    return read_sight(line["input"].get_ref<const std::string&>(), rules.settings);
  };
  Sight next = sight_of(ticks[0]);
  Position position = rules.empty_position();
  for (const Sight::Snake& snake : next.snakes) position.snakes.emplace_back().id = snake.id;
  std::ranges::reverse(position.snakes);
  RecordedDraws first(std::nullopt, &next);
  set_up(position, first);
  for (const Json& line : ticks) {
    SCOPED_TRACE(testing::Message() << "game " << line["game"] << ", tick " << line["tick"]);
    ASSERT_TRUE(anyone_alive(position));
    ASSERT_EQ(input_for(position, 0, rules), line["input"].get<std::string>());
    const bool is_last = &line == &ticks.back();
    RecordedDraws draws(next.chest, is_last ? nullptr : &next);
    for (const Item& item : next.food) {
      if (item.life == (item.value > 0 ? 60 : 80)) draws.older.push_back(item.cell);
    }
    if (!is_last) next = sight_of((&line)[1]);
    const Answers answers = recorded_answers(position, line["answers"]);
    ++position.tick;
    Tick tick{position, rules.settings, answers};
    play_tick(tick, draws);
    ASSERT_EQ(deaths_of_last_tick(position), line["deaths"]);
  }
  EXPECT_TRUE(position.tick == rules.settings.ticks || has_ended(position));
  for (const Snake& snake : position.snakes)
    EXPECT_EQ(snake.score, scores.at(snake.id.text()).get<int>()) << ticks[0]["game"];
}

TEST(Zone2025Cases, GiveEveryInputByteForByteWithTheSameDeathsAndScores) {
  const std::string text = unpacked(project_file("tests/data/zone2025-games.jsonl.xz"));
  std::vector<Json> ticks;
  int games = 0;
  for (const std::string_view line : split_lines(trim(text))) {
    Json json = Json::parse(line);
    if (!json.contains("scores")) {
      ticks.push_back(std::move(json));
      continue;
    }
    play_recorded_game(std::exchange(ticks, {}), json["scores"]);
    ++games;
  }
  EXPECT_EQ(games, 29);
}

}  // namespace
}  // namespace snakepit::zone2025
