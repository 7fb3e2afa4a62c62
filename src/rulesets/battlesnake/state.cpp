// The state as positions store it.

#include <nlohmann/json.hpp>

#include "game/position_json.h"
#include "rulesets/battlesnake/parts.h"

namespace snakepit::battlesnake {
namespace {

constexpr std::array<std::string_view, 2> kPositionKeys{"hazards", "origin"};
constexpr std::array<std::string_view, 1> kSnakeKeys{"health"};

Json stored_cells(std::span<const Cell> cells) {
  Json list = Json::array();
  for (const Cell cell : cells) list.push_back(cell_json(cell));
  return list;
}

std::vector<Cell> read_stored_cells(const JsonField& list, BoardSize board) {
  std::vector<Cell> cells;
  for (const JsonField& item : list.items(0, kMostHazards))
    cells.push_back(read_cell(item.items(2, 2), board));
  return cells;
}

Origin read_origin(const JsonField& field, const Position& position) {
  Origin origin{{}, field["map"].text(), {}, count_or_zero(field, "last_turn")};
  for (const JsonField& id : field["ids"].items(position.snakes.size(), position.snakes.size()))
    origin.ids.push_back(id.text().substr(0, kMostIdBytes));
  for (const JsonField& each : field["turns"].items(0, kMaxTicks)) {
    Origin::Turn& turn = origin.turns[count_or_zero(each, "turn")];
    turn.new_food = read_stored_cells(each["food"], position.board());
    if (each.find("hazards")) turn.hazards = read_stored_cells(each["hazards"], position.board());
  }
  return origin;
}

void read_state(const JsonField& root, Position& position, const Settings& settings) {
  State state{.is_solo = settings.options.as<Options>().is_solo() || position.snakes.size() == 1};
  Seat seat = 0;
  for (const JsonField& snake : root["snakes"].items())
    state.health[seat++] =
        snake.find("health") ? snake["health"].integer(0, kFullHealth) : kFullHealth;
  for (Seat each = 0; each < seat; ++each) {
    if (position.snakes[each].alive()) state.health[each] = std::max(state.health[each], 1);
  }
  for (Food& food : position.food) food = food == Food::none ? food : bean(1);
  if (root.find("hazards")) state.hazards = read_stored_cells(root["hazards"], position.board());
  if (root.find("origin"))
    state.origin = std::make_shared<const Origin>(read_origin(root["origin"], position));
  position.state = AnyValue::of(std::move(state));
}

void write_state(const Position& position, Json& root) {
  const State& state = state_of(position);
  for (Seat seat = 0; seat < position.snakes.size(); ++seat)
    root["snakes"][seat]["health"] = state.health[seat];
  root["hazards"] = stored_cells(state.hazards);
  if (!state.origin) return;
  Json turns = Json::array();
  for (const auto& [number, turn] : state.origin->turns) {
    if (number <= position.tick) continue;
    turns.push_back({{"turn", number}, {"food", stored_cells(turn.new_food)}});
    if (turn.hazards) turns.back()["hazards"] = stored_cells(*turn.hazards);
  }
  root["origin"] = {{"ids", state.origin->ids},
                    {"map", state.origin->map},
                    {"last_turn", state.origin->last_turn},
                    {"turns", std::move(turns)}};
}

std::vector<int> numbers_of_state(const Position& position) {
  const State& state = state_of(position);
  std::vector<int> numbers(state.health.begin(), state.health.end());
  for (const Cell cell : state.hazards) numbers.push_back(position.board().number_of(cell));
  return numbers;
}

}  // namespace

constexpr StateFormat kStateFormat{kPositionKeys, kSnakeKeys, read_state, write_state,
                                   numbers_of_state};

}  // namespace snakepit::battlesnake
