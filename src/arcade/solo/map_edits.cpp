#include "arcade/solo/map_edits.h"

#include <algorithm>

namespace snakepit::solo {
namespace {

bool covers(const Chain& chain, Cell cell) {
  return std::ranges::count(chain.body, cell, &Segment::cell) > 0;
}

bool has_entity(const Map& map, Cell cell) {
  return std::ranges::any_of(map.entities,
                             [&](const Chain& entity) { return covers(entity, cell); });
}

bool remove_item(Map& map, Cell cell) {
  return std::erase_if(map.items, [&](const Item& item) { return item.cell == cell; }) > 0;
}

// Nothing changes under a body, whose chain may even run through a portal there.
Refusal check_uncovered(const Map& map, Cell cell) {
  if (covers(map.snake, cell))
    return Message{"The snake is here. Lay it elsewhere first.", "蛇在这里，请先把它放到别处。"};
  if (has_entity(map, cell))
    return Message{"An entity is here. Erase it first.", "这里有实体，请先擦除。"};
  return std::nullopt;
}

}  // namespace

Map new_map(Torus size) {
  Map map = Map::blank(size);
  const Cell head(size.rows / 2, size.columns / 2);
  map.snake.body = {{head, kHeadGlyph}};
  if (size.columns > 2) map.snake.body.push_back({neighbour(head, Heading::left), kBodyGlyph});
  if (head.row > 0) map.items.push_back({{head.row / 2, head.column}});
  return map;
}

Refusal paint(Map& map, Cell cell, Tile tile) {
  if (Refusal refusal = check_uncovered(map, cell)) return refusal;
  std::erase_if(map.portals, [&](const Portal& portal) { return portal.cell == cell; });
  if (tile.block == Block::wall) remove_item(map, cell);
  map[cell] = tile;
  return std::nullopt;
}

Refusal link_portal(Map& map, Portal portal, Glyph glyph) {
  if (Refusal refusal = paint(map, portal.cell, {Block::portal, glyph})) return refusal;
  map.portals.push_back(portal);
  return std::nullopt;
}

Refusal place_item(Map& map, const Item& item) {
  if (Refusal refusal = check_uncovered(map, item.cell)) return refusal;
  if (map[item.cell].block == Block::wall) return Message{"A wall is here.", "这里是墙。"};
  remove_item(map, item.cell);
  // In the order that a file gives back: lying segments last.
  const auto first_segment = std::ranges::find(map.items, ItemKind::segment, &Item::kind);
  map.items.insert(item.kind == ItemKind::segment ? map.items.end() : first_segment, item);
  return std::nullopt;
}

Refusal erase(Map& map, Cell cell) {
  if (std::erase_if(map.entities, [&](const Chain& entity) { return covers(entity, cell); }) > 0 ||
      remove_item(map, cell)) {
    return std::nullopt;
  }
  return paint(map, cell, {});
}

Refusal check_segment(const Map& map, Cell cell, bool is_snake) {
  if (map[cell].block == Block::wall) return Message{"A wall is here.", "这里是墙。"};
  return is_snake && covers(map.snake, cell) ? std::nullopt : check_uncovered(map, cell);
}

Refusal place_chain(Map& map, Chain chain, bool is_snake) {
  for (const Segment& segment : chain.body) {
    if (Refusal refusal = check_segment(map, segment.cell, is_snake)) return refusal;
  }
  if (is_snake && chain.body.size() > 1 &&
      map.size.next(chain.body[0].cell, chain.heading) == chain.body[1].cell) {
    return Message{"That way is its own neck.", "那个方向是它自己的脖子。"};
  }
  for (const Segment& segment : chain.body) remove_item(map, segment.cell);
  (is_snake ? map.snake : map.entities.emplace_back()) = std::move(chain);
  return std::nullopt;
}

}  // namespace snakepit::solo
