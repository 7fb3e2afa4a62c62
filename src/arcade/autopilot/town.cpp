#include "arcade/autopilot/town.h"

#include <algorithm>

namespace snakepit::autopilot {
namespace {

Blocks blocks_of(Cell cell, Size even) {
  const int row = std::min<int>(cell.row, even.rows - 1);
  const int column = std::min<int>(cell.column, even.columns - 1);
  const bool is_border =
      row == 0 || column == 0 || row == even.rows - 1 || column == even.columns - 1;
  const auto number = [&](int top, int left) {
    return 2 * (top / 2 * even.columns / 2 + left / 2);
  };
  return {static_cast<std::uint16_t>(number(row, column) + 1),
          static_cast<std::uint16_t>(is_border ? 0 : number(row + 1, column + 1))};
}

}  // namespace

Town::Town(Size size) : size_(size), even_{size.rows / 2 * 2, size.columns / 2 * 2} {
  const auto count = static_cast<std::size_t>(((size.rows + 2) * stride() + 255) / 256) * 256;
  blocks_.resize(count);
  block_count_ = static_cast<std::size_t>(even_.cells() / 2);
  streets_ = open_ground_ = {std::vector<FewSpots>(count), std::vector<FewSpots>(count)};
  streets_.are_one_way = true;

  for (int index = 0; index < size.cells(); ++index) {
    const Cell cell(index / size.columns, index % size.columns);
    spots_.push_back(spot_of(cell));
    blocks_[spot_of(cell)] = blocks_of(cell, even_);
    for (const Heading way : kHeadings) {
      if (size.contains(neighbour(cell, way))) join(open_ground_, cell, neighbour(cell, way));
    }
    if (!even_.contains(cell)) continue;
    lay_street(cell, cell.row % 2 == 0 ? Heading::right : Heading::left);
    lay_street(cell, cell.column % 2 == 0 ? Heading::up : Heading::down);
  }

  // With an odd number of cells the last corner is left over. It becomes a twin of the cell
  // diagonally inside it: a snake passes through one or the other.
  if (size.cells() % 2 == 1) {
    const Cell corner(size.rows - 1, size.columns - 1);
    join(streets_, neighbour(corner, Heading::up), corner);
    join(streets_, corner, neighbour(corner, Heading::left));
  }
}

void Town::join(Roads& roads, Cell from, Cell to) const {
  roads.exits[spot_of(from)].add(spot_of(to));
  roads.entries[spot_of(to)].add(spot_of(from));
}

// An odd last row or column is served by bends in the street beside it.
void Town::lay_street(Cell from, Heading heading) {
  const Cell to = neighbour(from, heading);
  if (!even_.contains(to)) return;
  const bool is_down = heading == Heading::down && from.row % 2 == 0;
  const bool is_left = heading == Heading::left && from.column % 2 == 1;
  const Heading outward = is_down ? Heading::right : Heading::down;
  const Cell beside = neighbour(from, outward);
  if ((is_down || is_left) && size_.contains(beside) && !even_.contains(beside)) {
    join(streets_, from, beside);
    join(streets_, beside, neighbour(to, outward));
    join(streets_, neighbour(to, outward), to);
  } else {
    join(streets_, from, to);
  }
}

Heading Town::heading(Spot from, Spot to) const {
  if (to == from + 1) return Heading::right;
  if (to == from - 1) return Heading::left;
  return to > from ? Heading::down : Heading::up;
}

std::vector<Heading> Town::moves_of(std::span<const Spot> path) const {
  std::vector<Heading> moves;
  for (std::size_t step = 1; step < path.size(); ++step) {
    moves.push_back(heading(path[step - 1], path[step]));
  }
  return moves;
}

bool Town::keeps_to_streets(std::span<const Spot> path) const {
  return std::ranges::adjacent_find(path, [&](Spot from, Spot to) {
           return !streets_.exits[from].contains(to);
         }) == path.end();
}

}  // namespace snakepit::autopilot
