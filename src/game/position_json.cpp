#include "game/position_json.h"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/error.h"
#include "core/text.h"

namespace snakepit {
namespace {

constexpr std::size_t kMaxLength = 100'000;

Json snake_json(const Position& position, Seat seat) {
  const Snake& snake = position.snakes[seat];
  Json body = Json::array();
  for (const Cell cell : snake.body) body.push_back(cell_json(cell));
  return {{"id", snake.id.text()},    {"alive", snake.alive()},
          {"body", std::move(body)},  {"heading", static_cast<int>(snake.heading)},
          {"score", snake.score},     {"growth", snake.growth},
          {"shields", snake.shields}, {"shield_ticks", snake.shield_ticks}};
}

void allow_keys(const JsonField& object, std::vector<std::string_view> usual,
                std::span<const std::string_view> own) {
  usual.insert(usual.end(), own.begin(), own.end());
  object.allow_only(usual);
}

Death read_death(const JsonField& field, const Position& position) {
  std::vector<std::string_view> causes;
  for (const CauseText& cause : position.ruleset->causes) causes.push_back(cause.name.english);
  Death death;
  death.tick = field["tick"].integer(1, kMaxPositionTick + kMaxTicks);
  death.cause = static_cast<Cause>(field["cause"].choice(causes));
  if (death.cause == Cause::body || death.cause == Cause::head || field.find("by_seat")) {
    death.by = field["by_seat"].integer(0, static_cast<int>(position.snakes.size()) - 1);
  }
  death.cell = read_cell(field["cell"].items(2, 2), position.board(), 1);
  death.length = field["length"].integer(1, kMaxPositionCount);
  return death;
}

bool may_follow(const Position& position, Cell before, Cell cell) {
  const auto [rows, columns] = position.board();
  const int steps = distance(before, cell);
  const bool wraps = (before.row == cell.row && steps == columns - 1) ||
                     (before.column == cell.column && steps == rows - 1);
  return steps <= 1 || (wraps && position.ruleset->may_wrap);
}

Snake read_snake(const JsonField& field, const Position& position) {
  allow_keys(field,
             {"id", "alive", "body", "heading", "score", "growth", "shields", "shield_ticks"},
             position.ruleset->state.snake_keys);
  Snake snake;
  snake.id = read_id(field["id"]);
  const std::optional<JsonField> alive = field.find("alive");
  if (!alive || alive->boolean()) {
    for (const JsonField& item : field["body"].items(1, kMaxLength)) {
      const Cell cell = read_cell(item.items(2, 2), position.board());
      if (snake.alive() && !may_follow(position, snake.body.back(), cell)) {
        item.reject(Message{"is not next to the cell before it", "与前一格不相邻"});
      }
      snake.body.push_back(cell);
    }
  }
  if (snake.alive() || field.find("heading")) {
    snake.heading = static_cast<Heading>(field["heading"].integer(0, 3));
  }
  snake.score = count_or_zero(field, "score");
  snake.growth = count_or_zero(field, "growth");
  snake.shields = count_or_zero(field, "shields");
  snake.shield_ticks = count_or_zero(field, "shield_ticks", kMaxShieldTicks);

  return snake;
}

void read_food(const JsonField& list, Board<Food>& board) {
  for (const JsonField& item : list.items(0, static_cast<std::size_t>(board.extent().count()))) {
    const std::vector<JsonField> numbers = item.items(3, 3);
    const Cell cell = read_cell(numbers, board.extent());
    const int number = numbers[2].integer(-kMaxPositionCount, kMaxPositionCount);
    const std::optional<Food> food =
        number == static_cast<int>(Food::trap) ? Food::trap : food_numbered(number);
    if (!food)
      numbers[2].reject(
          Message{"must be -1 to -99 (a bean), -100 (growth), -200 (a trap) or -10000 (a shield)",
                  "必须是 -1 到 -99（豆子）、-100（增长豆）、-200（陷阱）或 -10000（护盾）"});
    if (board[cell] != Food::none)
      item.reject(Message{"that cell already holds food", "这一格已经有食物"});
    board[cell] = *food;
  }
}

void read_faults_and_deaths(const JsonField& root, Position& position) {
  std::vector<Snake>& snakes = position.snakes;
  const std::size_t count = snakes.size();
  if (const std::optional<JsonField> list = root.find("faults")) {
    const std::vector<JsonField> faults = list->items(count, count);
    for (Seat seat = 0; seat < count; ++seat)
      snakes[seat].faults = faults[seat].integer(0, kMaxPositionCount);
  }
  if (const std::optional<JsonField> list = root.find("deaths")) {
    const std::vector<JsonField> deaths = list->items(count, count);
    for (Seat seat = 0; seat < count; ++seat) {
      if (snakes[seat].alive() || deaths[seat].json().is_null()) continue;
      snakes[seat].death = read_death(deaths[seat], position);
    }
  }
}

}  // namespace

int count_or_zero(const JsonField& object, std::string_view key, int most) {
  const std::optional<JsonField> field = object.find(key);
  return field ? field->integer(0, most) : 0;
}

Json cell_json(Cell cell) {
  return {cell.row, cell.column};
}

Cell read_cell(const std::vector<JsonField>& numbers, BoardSize board, int margin) {
  return {numbers[0].integer(-margin, board.rows - 1 + margin),
          numbers[1].integer(-margin, board.columns - 1 + margin)};
}

Json rules_json(const Rules& rules) {
  Json settings = Json::object();
  for (const Setting& setting : rules.ruleset->settings) {
    std::visit([&](auto field) { settings[std::string(setting.name)] = *field; },
               setting.in(rules.settings));
    if (Json& value = settings[std::string(setting.name)]; !setting.choices.empty())
      value = setting.choices[value.get<std::size_t>()];
  }
  return {{"rules", rules.ruleset->name}, {"settings", std::move(settings)}};
}

Json death_json(const Position& position, Seat seat) {
  const std::optional<Death>& death = position.snakes[seat].death;
  if (!death) return nullptr;
  return {{"tick", death->tick},
          {"cause", position.ruleset->text_of(death->cause).name.english},
          {"by", death->by ? Json(id_text(position, *death->by)) : Json()},
          {"by_seat", death->by ? Json(*death->by) : Json()},
          {"cell", cell_json(death->cell)},
          {"length", death->length}};
}

Json move_json(std::optional<Move> move) {
  return move ? Json(static_cast<int>(*move)) : Json();
}

Json answers_json(const Answers& answers) {
  Json moves = Json::array();
  for (const std::optional<Move> move : answers) moves.push_back(move_json(move));
  return moves;
}

Json position_json(const Position& position, const Rules& rules) {
  Json food = Json::array();
  for (const Cell cell : position.board()) {
    if (position.food[cell] == Food::none) continue;
    food.push_back({cell.row, cell.column, static_cast<int>(position.food[cell])});
  }
  Json json{{"tick", position.tick}, {"food", std::move(food)}};
  for (Seat seat = 0; seat < position.snakes.size(); ++seat) {
    json["snakes"].push_back(snake_json(position, seat));
    json["faults"].push_back(position.snakes[seat].faults);
    json["deaths"].push_back(death_json(position, seat));
  }
  if (const auto write = rules.ruleset->state.write) write(position, json);
  json["version"] = kPositionVersion;
  json["seed"] = position.seed;
  json.update(rules_json(rules));
  return json;
}

SnakeId read_id(const JsonField& field) {
  return at_place(field.path(), [&] { return SnakeId::parse(field.spelling()); });
}

Move read_move(const JsonField& field) {
  return static_cast<Move>(field.integer(0, static_cast<int>(Move::shield)));
}

void read_settings(const JsonField& settings, Rules& rules) {
  for (const std::string& key : settings.keys()) {
    const std::string value = settings[key].spelling();
    at_place(settings.path(), [&] { rules.set(key, value); });
  }
  rules.check();
}

Rules read_rules(const JsonField& root) {
  const std::optional<JsonField> name = root.find("rules");
  Rules rules = name ? Rules::named(name->text()) : Rules::standard();
  if (const std::optional<JsonField> settings = root.find("settings"))
    read_settings(*settings, rules);
  return rules;
}

SavedPosition read_position(const JsonField& root,
                            const std::function<Rules(const Rules&)>& choose_rules) {
  if (count_or_zero(root, "version") > kPositionVersion) {
    root.reject(Message{"a newer release of snakepit wrote this position; upgrade to open it",
                        "这个局面是更新版本的 snakepit 写的；请升级后再打开"});
  }
  const Rules rules = choose_rules ? choose_rules(read_rules(root)) : read_rules(root);
  const StateFormat& state = rules.ruleset->state;
  allow_keys(root,
             {"tick", "food", "snakes", "faults", "deaths", "version", "seed", "rules", "settings",
              "notes"},
             state.keys);
  SavedPosition saved{rules.empty_position(), rules};
  Position& position = saved.position;
  position.tick = count_or_zero(root, "tick", kMaxPositionTick);
  if (const std::optional<JsonField> seed = root.find("seed")) {
    position.seed = seed->unsigned_integer();
    saved.has_seed = true;
  }
  if (const std::optional<JsonField> food = root.find("food")) read_food(*food, position.food);
  for (const JsonField& snake : root["snakes"].items(1, rules.ruleset->max_snakes)) {
    position.snakes.push_back(read_snake(snake, position));
  }
  if (state.read) state.read(root, position, rules.settings);
  read_faults_and_deaths(root, position);
  return saved;
}

}  // namespace snakepit
