#include "game/probes.h"

#include <fmt/core.h>

#include <array>

#include "core/cell.h"

namespace snakepit {

std::vector<std::string> corner_probes(std::string_view ruleset, SnakeId reader) {
  struct Corner {
    Cell head;
    Heading heading;
    Cell neck;
    Cell way_out;
  };
  constexpr auto kCorners = std::to_array<Corner>({{{0, 0}, Heading::left, {0, 1}, {1, 0}},
                                                   {{0, 39}, Heading::up, {1, 39}, {0, 38}},
                                                   {{29, 39}, Heading::right, {29, 38}, {28, 39}},
                                                   {{29, 0}, Heading::down, {28, 0}, {29, 1}},
                                                   {{0, 0}, Heading::up, {1, 0}, {0, 1}},
                                                   {{29, 0}, Heading::left, {29, 1}, {28, 0}}});
  const auto snake = [](SnakeId id, Cell head, Heading heading, Cell neck) {
    return fmt::format(R"({{"id": "{}", "heading": {}, "body": [[{}, {}], [{}, {}], [{}, {}]]}})",
                       id.text(), static_cast<int>(heading), head.row, head.column, neck.row,
                       neck.column, 2 * neck.row - head.row, 2 * neck.column - head.column);
  };
  std::string others;
  for (const int row : {12, 14, 16})
    others += snake(SnakeId(2'077'700'000 + row), {row, 20}, Heading::right, {row, 19}) + ",";
  std::vector<std::string> positions;
  positions.reserve(kCorners.size());
  for (const auto& [head, heading, neck, way_out] : kCorners) {
    positions.push_back(
        fmt::format(R"({{"rules": "{}", "food": [[{}, {}, -5]], "snakes": [{}{}]}})", ruleset,
                    way_out.row, way_out.column, others, snake(reader, head, heading, neck)));
  }
  return positions;
}

}  // namespace snakepit
