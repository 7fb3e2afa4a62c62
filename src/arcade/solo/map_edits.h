#pragma once

#include <optional>

#include "arcade/solo/map.h"
#include "core/message.h"

// What the editor does to a map. Each edit leaves one that loads, or is refused with the reason.
namespace snakepit::solo {

using Refusal = std::optional<Message>;

// Empty, with a short snake and one food where there is room.
Map new_map(Torus size);

// Any block but a portal.
Refusal paint(Map& map, Cell cell, Tile tile);
Refusal link_portal(Map& map, Portal portal, Glyph glyph);
Refusal place_item(Map& map, const Item& item);
// The top thing on the cell: an entity, else an item, else the block.
Refusal erase(Map& map, Cell cell);

// Whether a chain that is being laid may take this cell. The snake may cross the one it replaces.
Refusal check_segment(const Map& map, Cell cell, bool is_snake);
Refusal place_chain(Map& map, Chain chain, bool is_snake);

}  // namespace snakepit::solo
