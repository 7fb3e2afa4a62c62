// A small game that exists to test the seam: it differs from the released ones wherever it can.
//
// The board's size is a setting. Bots read and print words, there is no shield, and a snake may
// reverse. Each tick costs a point of health, or five in the swamp along the top row; a bean gives
// a point of score and fills the health. The last snake alive wins, whatever its score.

#include <nlohmann/json.hpp>

#include "core/text.h"
#include "game/places.h"
#include "game/position_json.h"
#include "game/ruleset.h"
#include "game/stages.h"

namespace snakepit::hunger {
namespace {

struct Options {
  int half_rows = 6;
  int half_columns = 9;
  int health = 30;

  friend bool operator==(const Options&, const Options&) = default;
};

using Health = std::vector<int>;  // by seat

constexpr auto kSettings = std::to_array<Setting>({
    kTicksSetting,
    {"half_rows", field<&Options::half_rows>, 3, kMaxBoardSide / 2, "half the board's height"},
    {"half_columns", field<&Options::half_columns>, 4, kMaxBoardSide / 2, "half its width"},
    {"health", field<&Options::health>, 1, 100, "health at the start, and after a bean"},
    kFaultsSetting,
    kTimeSetting,
    kMemorySetting,
});

constexpr auto kCauses = causes_with(CauseText{{"starved", "饿死"}});
constexpr Cause kStarved{4};
constexpr std::array<std::string_view, 1> kSnakeKeys{"health"};

BoardSize board(const Settings& settings) {
  const auto& options = settings.options.as<Options>();
  return {2 * options.half_rows, 2 * options.half_columns};
}

void set_up(Position& position, const Settings& settings) {
  deal_places(position, 3);
  position.state =
      AnyValue::of(Health(position.snakes.size(), settings.options.as<Options>().health));
  for (const Cell cell : position.board()) {
    if (cell.column == position.board().columns / 2) position.food[cell] = bean(1);
  }
}

void eat_or_starve(Tick& tick) {
  for (Seat seat = 0; seat < tick.answers.size(); ++seat) {
    Snake& snake = tick.position.snakes[seat];
    if (!snake.alive()) continue;
    int& health = tick.position.state.as<Health>()[seat];
    health = std::max(health - (snake.head().row == 0 ? 5 : 1), 0);
    if (tick.position.food[snake.head()] != Food::none) {
      ++snake.score;
      health = tick.settings.options.as<Options>().health;
    }
    if (health == 0) stages::kill(tick, seat, kStarved);
  }
}

constexpr auto kStages = std::to_array<Stage>({
    stages::remove_faulted,
    stages::move_snakes,
    [](Tick& tick) { stages::judge_collisions(tick, nullptr); },
    eat_or_starve,
    stages::clear_eaten,
});

int ticks_survived(const Position& position, Seat seat) {
  const Snake& snake = position.snakes[seat];
  return snake.alive() ? position.tick : snake.death.value_or(Death()).tick - 1;
}

void read_health(const JsonField& root, Position& position, const Settings& /*settings*/) {
  Health health;
  for (const JsonField& snake : root["snakes"].items())
    health.push_back(snake["health"].integer(0, 100));
  position.state = AnyValue::of(health);
}

void write_health(const Position& position, Json& root) {
  for (Seat seat = 0; seat < position.snakes.size(); ++seat)
    root["snakes"][seat]["health"] = position.state.as<Health>()[seat];
}

std::vector<Cell> swamp(const Position& position) {
  std::vector<Cell> cells;
  for (const Cell cell : BoardSize{1, position.board().columns}) cells.push_back(cell);
  return cells;
}

constexpr std::array kLayers{
    Layer{"swamp", {"swamp", "沼泽"}, Layer::Shape::area, "#00a000", '~', {28, 2}, swamp}};
constexpr Gauge kHealth{{"Health", "体力"},
                        [](const Position& at, Seat seat) { return at.state.as<Health>()[seat]; }};

class HeadingWire : public Wire {
 public:
  explicit HeadingWire(std::span<const SnakeId> ids) : ids_(ids.begin(), ids.end()) {}

  void write_input(const Position& position, Seat seat, Dialect /*dialect*/,
                   std::string& input) const override {
    input = fmt::format("heading {}\n", name_of(position.snakes[seat].heading));
  }
  bool is_same_for_all(const Position& /*position*/) const override { return false; }
  SnakeId id_seen_by(Seat /*reader*/, Seat seat) const override { return ids_[seat]; }
  std::optional<Message> warning(Seat /*seat*/) const override { return std::nullopt; }

 private:
  std::vector<SnakeId> ids_;
};

std::optional<Move> read_word(std::string_view text) {
  for (const Heading heading : kHeadings) {
    if (trim(text) == name_of(heading)) return toward(heading);
  }
  return std::nullopt;
}

Move go_on(const Rules& /*rules*/, std::string_view input, SnakeId /*own*/, Random /*random*/) {
  return read_word(input.substr(input.find(' '))).value();
}

Move go_back(const Rules& rules, std::string_view input, SnakeId own, Random random) {
  return toward(opposite(static_cast<Heading>(go_on(rules, input, own, random))));
}

constexpr auto kHouseBots = std::to_array<HouseBot>({
    {"runner", "eats the bean ahead, and runs on into the wall", go_on},
    {"pacer", "steps to and fro until it starves", go_back},
});

}  // namespace

extern constexpr Ruleset kRuleset{
    .name = "hunger",
    .max_snakes = 4,
    .defaults =
        [] {
          return Settings{
              .ticks = 100, .move_ms = 100, .memory_mb = 256, .options = AnyValue::of(Options())};
        },
    .settings = kSettings,
    .board = board,
    .set_up = set_up,
    .stages = kStages,
    .causes = kCauses,
    .has_ended =
        [](const Position& now) { return std::ranges::count_if(now.snakes, &Snake::alive) <= 1; },
    .merit = ticks_survived,
    .state = {.snake_keys = kSnakeKeys,
              .read = read_health,
              .write = write_health,
              .numbers = [](const Position& at) { return at.state.as<Health>(); }},
    .drawing = {kLayers, kHealth},
    .make_wire = [](std::span<const SnakeId> ids, const Settings&) -> std::unique_ptr<Wire> {
      return std::make_unique<HeadingWire>(ids);
    },
    .answers = {.read = read_word,
                .write = [](Move move) { return std::string(name_of(move)); },
                .wanted = {"left, up, right or down", " left、up、right 或 down"},
                .has_shield = false,
                .can_reverse = true},
    .house_bots = kHouseBots,
};

}  // namespace snakepit::hunger
