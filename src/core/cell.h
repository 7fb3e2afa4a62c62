#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>
#include <string_view>

namespace snakepit {

// The values are those of the bot protocols.
enum class Heading : std::uint8_t { left, up, right, down };

inline constexpr std::array kHeadings{Heading::left, Heading::up, Heading::right, Heading::down};

constexpr Heading opposite(Heading heading) {
  return static_cast<Heading>(static_cast<unsigned>(heading) ^ 2U);
}

constexpr std::string_view name_of(Heading heading) {
  constexpr std::array<std::string_view, 4> kNames{"left", "up", "right", "down"};
  return kNames[static_cast<std::size_t>(heading)];
}

// (0, 0) is the top left. A cell may lie off the board.
struct Cell {
  std::int16_t row = 0;
  std::int16_t column = 0;

  constexpr Cell() = default;
  constexpr Cell(int at_row, int at_column)
      : row(static_cast<std::int16_t>(at_row)), column(static_cast<std::int16_t>(at_column)) {}

  friend constexpr bool operator==(Cell, Cell) = default;
};

constexpr Cell neighbour(Cell cell, Heading heading) {
  constexpr std::array<Cell, 4> kSteps{{{0, -1}, {-1, 0}, {0, 1}, {1, 0}}};
  const Cell step = kSteps[static_cast<std::size_t>(heading)];
  return {cell.row + step.row, cell.column + step.column};
}

inline int distance(Cell from, Cell to) {
  return std::abs(from.row - to.row) + std::abs(from.column - to.column);
}

}  // namespace snakepit
