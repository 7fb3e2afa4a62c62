#include "arcade/solo/sight.h"

#include <algorithm>
#include <unordered_map>

#include "core/letters.h"

namespace snakepit::solo {
namespace {

using Overlay = std::unordered_map<std::size_t, Sight>;

Overlay overlay_of(const Map& map) {
  Overlay overlay;
  const auto lay = [&](const Chain& chain, Thing thing) {
    for (const Segment& segment : chain.body)
      overlay[map.size.index_of(segment.cell)] = {thing, segment.glyph};
  };
  for (const Item& item : map.items) overlay[map.size.index_of(item.cell)] = sight_of(item);
  for (const Chain& entity : map.entities) lay(entity, Thing::entity);
  lay(map.snake, Thing::body);
  if (!map.snake.body.empty())
    overlay[map.size.index_of(map.snake.body[0].cell)].thing = Thing::head;
  return overlay;
}

}  // namespace

Sights sights_of(const Map& map) {
  return [&map, overlay = overlay_of(map)](Cell cell) {
    const auto found = overlay.find(map.size.index_of(cell));
    return found == overlay.end() ? sight_of(map[cell]) : found->second;
  };
}

bool has_wide_glyphs(const Map& map) {
  return std::ranges::any_of(map.tiles,
                             [](const Tile& tile) { return width_of(tile.glyph) > 1; }) ||
         std::ranges::any_of(overlay_of(map),
                             [](const auto& entry) { return width_of(entry.second.glyph) > 1; });
}

std::string picture_of(Torus size, const Sights& sights) {
  const std::string edge = "+" + std::string(2 * static_cast<std::size_t>(size.columns), '-') + "+";
  std::string text = edge;
  for (int row = 0; row < size.rows; ++row) {
    text += "\n|";
    for (int column = 0; column < size.columns; ++column) {
      const Sight sight = sights({row, column});
      // With no colour to show it, a block that is drawn as a space needs its usual glyph.
      const bool is_hidden = sight.glyph == ' ' && sight.thing <= Thing::barrier;
      const Glyph glyph = is_hidden ? usual_glyph(static_cast<Block>(sight.thing)) : sight.glyph;
      text += utf8_of(glyph) + (width_of(glyph) == 1 ? " " : "");
    }
    text += "|";
  }
  return text + "\n" + edge;
}

}  // namespace snakepit::solo
