#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "core/cell.h"

namespace snakepit::solo {

inline constexpr int kMaxMapSide = 1000;
inline constexpr int kMaxHearts = 999;

// A character that takes one or two columns, and is never a control.
using Glyph = char32_t;

// The values of these two are those of the map format.
enum class Block : std::uint8_t { empty, wall, portal, barrier };
enum class ItemKind : std::uint8_t { food = 1, heart, segment };

constexpr Glyph usual_glyph(Block block) {
  return U" XO="[static_cast<std::size_t>(block)];
}

inline constexpr Glyph kFoodGlyph = '#';
inline constexpr Glyph kHeartGlyph = '+';
inline constexpr Glyph kHeadGlyph = '@';
inline constexpr Glyph kBodyGlyph = 'o';

struct Tile {
  Block block = Block::empty;
  Glyph glyph = ' ';

  friend bool operator==(const Tile&, const Tile&) = default;
};

struct Portal {
  Cell cell;
  Cell target;

  friend bool operator==(const Portal&, const Portal&) = default;
};

struct Item {
  Cell cell;
  ItemKind kind = ItemKind::food;
  Glyph glyph = kFoodGlyph;

  friend bool operator==(const Item&, const Item&) = default;
};

struct Segment {
  Cell cell;
  Glyph glyph = kBodyGlyph;

  friend bool operator==(const Segment&, const Segment&) = default;
};

// The snake or an entity, head first.
struct Chain {
  std::vector<Segment> body;
  Heading heading = Heading::right;

  friend bool operator==(const Chain&, const Chain&) = default;
};

// The size of a board that wraps at its edges.
struct Torus {
  int rows = 0;
  int columns = 0;

  std::size_t area() const { return index_of({rows, 0}); }
  std::size_t index_of(Cell cell) const {
    return static_cast<std::size_t>(std::ptrdiff_t{cell.row} * columns + cell.column);
  }
  Cell cell_at(std::size_t index) const {
    return {static_cast<int>(index) / columns, static_cast<int>(index) % columns};
  }
  Cell next(Cell cell, Heading heading) const {
    const Cell beside = neighbour(cell, heading);
    return {(beside.row + rows) % rows, (beside.column + columns) % columns};
  }

  friend bool operator==(const Torus&, const Torus&) = default;
};

// Where a game starts. Each portal block has one entry in `portals`.
struct Map {
  Torus size;
  std::vector<Tile> tiles;
  std::vector<Portal> portals{};
  std::vector<Item> items{};
  Chain snake{};
  int hearts = 3;
  std::vector<Chain> entities{};
  std::vector<std::string> comments{};  // the text after each "#"

  static Map blank(Torus size) { return {size, std::vector<Tile>(size.area())}; }

  Tile& operator[](Cell cell) { return tiles[size.index_of(cell)]; }
  const Tile& operator[](Cell cell) const { return tiles[size.index_of(cell)]; }

  friend bool operator==(const Map&, const Map&) = default;
};

}  // namespace snakepit::solo
