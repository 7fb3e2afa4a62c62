#include <nlohmann/json.hpp>

#include "rulesets/zone/parts.h"

namespace snakepit::zone {

std::vector<Cell> spoiling_cells(const Position& position) {
  const State& zone = state_of(position);
  return cells_in({}, [&](Cell cell) {
    return position.food[cell] != Food::none && zone.food_ticks[cell] <= kSpoilingTicks;
  });
}

Json field_json(const Position& position) {
  return scene_field_json(state_of(position), spoiling_cells(position));
}

}  // namespace snakepit::zone
