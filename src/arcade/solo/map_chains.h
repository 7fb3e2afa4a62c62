#pragma once

#include <optional>

#include "arcade/solo/map_file.h"

// Puts a map's segments together, which may come in any order.
namespace snakepit::solo {

// An `s` or an `i 3` line.
struct WrittenSegment {
  Segment segment;
  std::optional<Cell> next;
  bool is_item = false;
  bool is_faulty = false;  // its error is known, so its chain gets no other
  Place place;
  Place next_place;
};

// A `c` or an `e` line.
struct WrittenHead {
  Cell cell;
  Heading heading = Heading::right;
  bool heading_is_number = false;
  std::optional<int> length;  // an entity's; the snake has none
  Place place;
  Place heading_place;
  Place length_place;
};

// Makes the snake and the entities. Segments that belong to neither lie on the board as items.
void link_chains(const std::vector<WrittenSegment>& segments, const std::vector<WrittenHead>& heads,
                 LoadedMap& loaded);

}  // namespace snakepit::solo
