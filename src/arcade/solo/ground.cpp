#include "arcade/solo/ground.h"

#include <queue>

namespace snakepit::solo {

Ground::Ground(const Map& map) : size_(map.size), tiles_(map.tiles) {
  for (const Portal& portal : map.portals) targets_[size_.index_of(portal.cell)] = portal.target;
}

Cell Ground::target_of(Cell cell) const {
  return (*this)[cell].block == Block::portal ? targets_.at(size_.index_of(cell)) : cell;
}

Traveller Ground::after(Traveller traveller, Heading heading) const {
  const Cell target = traveller.came_by_portal ? traveller.cell : target_of(traveller.cell);
  if (target != traveller.cell) return {target, true};
  return {size_.next(traveller.cell, heading), false};
}

Traveller Ground::traveller_in(const Chain& chain, std::size_t index) const {
  const Cell cell = chain.body[index].cell;
  return {cell, index + 1 < chain.body.size() && target_of(chain.body[index + 1].cell) == cell};
}

std::vector<bool> Ground::reachable_floor(Traveller start) const {
  std::vector<bool> floor(size_.area());
  std::vector<bool> seen(2 * size_.area());
  std::queue<Traveller> waiting({start});
  for (; !waiting.empty(); waiting.pop()) {
    for (const Heading heading : kHeadings) {
      const Traveller next = after(waiting.front(), heading);
      const std::size_t index = size_.index_of(next.cell);
      const std::size_t state = 2 * index + (next.came_by_portal ? 1 : 0);
      if (tiles_[index].block == Block::wall || seen[state]) continue;
      seen[state] = true;
      floor[index] = tiles_[index].block == Block::empty;
      waiting.push(next);
    }
  }
  return floor;
}

}  // namespace snakepit::solo
