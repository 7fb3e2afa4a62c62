#pragma once

#include <unordered_map>

#include "arcade/solo/map.h"

namespace snakepit::solo {

// The snake's head, or one cell of an entity.
struct Traveller {
  Cell cell;
  bool came_by_portal = false;  // and so is not sent on by a portal at this end
};

// A map's blocks, which no game changes.
class Ground {
 public:
  explicit Ground(const Map& map);

  Torus size() const { return size_; }
  const Tile& operator[](Cell cell) const { return tiles_[size_.index_of(cell)]; }
  bool has_portals() const { return !targets_.empty(); }

  // One step on: beside it, or from a portal that it has stepped on, the portal's target.
  Traveller after(Traveller traveller, Heading heading) const;
  // The segment at `index`, as it starts.
  Traveller traveller_in(const Chain& chain, std::size_t index) const;

  // By index, the empty cells that a snake could get to. Food anywhere else would end the game.
  std::vector<bool> reachable_floor(Traveller start) const;

 private:
  // The cell itself, if it is no portal.
  Cell target_of(Cell cell) const;

  Torus size_;
  std::vector<Tile> tiles_;
  std::unordered_map<std::size_t, Cell> targets_;
};

}  // namespace snakepit::solo
