#pragma once

#include <cstdint>
#include <functional>

#include "arcade/solo/map.h"

namespace snakepit::solo {

// The blocks come first, and then the items, each in the order of their own enum.
enum class Thing : std::uint8_t {
  floor,
  wall,
  portal,
  barrier,
  food,
  heart,
  segment,
  entity,
  body,
  head
};

// What shows on a cell: a body over an item over a block.
struct Sight {
  Thing thing = Thing::floor;
  Glyph glyph = ' ';

  friend bool operator==(const Sight&, const Sight&) = default;
};

constexpr Sight sight_of(const Tile& tile) {
  return {static_cast<Thing>(tile.block), tile.glyph};
}

constexpr Sight sight_of(const Item& item) {
  return {static_cast<Thing>(static_cast<int>(Thing::barrier) + static_cast<int>(item.kind)),
          item.glyph};
}

// Valid until what it shows changes.
using Sights = std::function<Sight(Cell)>;

// A map before the first step. It may have errors.
Sights sights_of(const Map& map);

// Whether any glyph takes two columns.
bool has_wide_glyphs(const Map& map);

// Plain text, two columns a cell, in a frame.
std::string picture_of(Torus size, const Sights& sights);

}  // namespace snakepit::solo
