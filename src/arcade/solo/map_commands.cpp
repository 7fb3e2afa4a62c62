#include "arcade/solo/map_commands.h"

namespace snakepit::solo {

void MapCommands::apply(MapLine line) {
  const char command = line.command();
  // A glyph may be "#", so a comment starts only after it.
  line.drop_comment(command == 'i' ? 5 : command == 's' ? 4 : 1);
  const bool is_misprinted_snake = command == 's' && line.count() == 4 && line.is_number(3);
  if (is_misprinted_snake) {
    loaded_.notes.add(line.place(), "an s line with four numbers is read as c, the snake",
                      "只有四个数的 s 命令按 c 命令（蛇）处理");
  }
  switch (is_misprinted_snake ? 'c' : command) {
    case 'b': return set_block(line);
    case 'i': return add_item(line);
    case 'c': return add_snake(line);
    case 'e': return add_entity(line);
    case 's':
      if (line.has({5}, "s R C CHAR NEXT_R NEXT_C")) add_segment(line, 1, false);
      return;
    default:
      loaded_.errors.add(line.place(), "there is no command {}; they are b, i, s, c and e",
                         "没有 {} 这个命令；可用的命令是 b、i、s、c、e", line.text(0));
  }
}

void MapCommands::set_block(MapLine& line) {
  if (!line.has({3, 5}, "b TYPE R C [TO_R TO_C]")) return;
  const std::optional<int> type = line.number(1, 0, 3, {"a block's type", "方块类型"});
  const std::optional<Cell> cell = line.cell(2);
  const bool is_portal = type == static_cast<int>(Block::portal);
  const std::optional<Cell> target =
      is_portal && line.has({5}, "b 2 R C TO_R TO_C") ? line.cell(4) : std::nullopt;
  if (!type || !cell || (is_portal && !target)) return;

  Tile& tile = loaded_.map[*cell];
  const auto block = static_cast<Block>(*type);
  // The grid's glyph stays, unless it would hide a new block or show one that is gone.
  if (block != tile.block && (tile.glyph == ' ' || tile.block != Block::empty)) {
    tile.glyph = usual_glyph(block);
  }
  tile.block = block;
  if (!target) return;
  newest_portal_at_[loaded_.map.size.index_of(*cell)] = portals_.size();
  portals_.push_back({{*cell, *target}, line.place(4)});
}

void MapCommands::add_item(MapLine& line) {
  if (!line.has({4, 6}, "i TYPE R C CHAR [NEXT_R NEXT_C]")) return;
  const std::optional<int> type = line.number(1, 1, 3, {"an item's type", "物品类型"});
  if (type == static_cast<int>(ItemKind::segment)) return add_segment(line, 2, true);
  const std::optional<Cell> cell = line.cell(2);
  const std::optional<Glyph> glyph = line.glyph(4);
  if (!type || !cell || !glyph) return;
  loaded_.map.items.push_back({*cell, static_cast<ItemKind>(*type), *glyph});
  item_places_[loaded_.map.size.index_of(*cell)] = line.place();
}

void MapCommands::add_segment(MapLine& line, std::size_t first_word, bool is_item) {
  const std::size_t next_word = first_word + 3;
  const std::optional<Cell> cell = line.cell(first_word);
  const std::optional<Glyph> glyph = line.glyph(first_word + 2);
  const bool has_next = line.count() > next_word && !line.is_no_cell(next_word);
  const std::optional<Cell> next = has_next ? line.cell(next_word) : std::nullopt;
  if (!cell) return;
  segments_.push_back({{*cell, glyph.value_or('?')},
                       next,
                       is_item,
                       has_next && !next,
                       line.place(),
                       line.place(next_word)});
}

void MapCommands::add_snake(MapLine& line) {
  if (snake_line_) {
    return loaded_.errors.add(line.place(), "line {} has made the snake, and there is only one",
                              "第 {} 行已经定义了蛇，蛇只能有一条", *snake_line_);
  }
  snake_line_ = line.place().line;
  if (!line.has({4}, "c R C HEARTS HEADING")) return;
  const std::optional<Cell> cell = line.cell(1);
  loaded_.map.hearts = line.number(3, 1, kMaxHearts, {"the hearts", "生命数"}).value_or(1);
  const std::optional<Heading> heading = line.heading(4);
  if (!cell || !heading) return;
  heads_.push_back(
      {*cell, *heading, line.is_number(4), std::nullopt, line.place(1), line.place(4), {}});
}

void MapCommands::add_entity(MapLine& line) {
  if (!line.has({4}, "e R C HEADING LENGTH")) return;
  const std::optional<Cell> cell = line.cell(1);
  const std::optional<Heading> heading = line.heading(3);
  const std::optional<int> length =
      line.number(4, 1, kMaxMapSide * kMaxMapSide, {"a length", "长度"});
  if (!cell || !heading || !length) return;
  heads_.push_back({*cell, *heading, false, length, line.place(1), line.place(3), line.place(4)});
}

void MapCommands::settle_portals() {
  Map& map = loaded_.map;
  for (std::size_t index = 0; index < map.tiles.size(); ++index) {
    Block& block = map.tiles[index].block;
    if (block == Block::portal && !newest_portal_at_.contains(index)) block = Block::empty;
  }
  for (std::size_t index = 0; index < portals_.size(); ++index) {
    const Portal portal = portals_[index].portal;
    const bool stands = map[portal.cell].block == Block::portal &&
                        newest_portal_at_.at(map.size.index_of(portal.cell)) == index;
    if (!stands) continue;
    map.portals.push_back(portal);
    if (portal.target == portal.cell) {
      loaded_.notes.add(portals_[index].place,
                        "this portal leads onto itself, and is crossed like floor",
                        "这个传送门通向它自己，因此和空地一样");
    } else if (map[portal.target].block == Block::wall) {
      loaded_.notes.add(portals_[index].place, "this portal leads into a wall, and kills the snake",
                        "这个传送门通向墙，蛇进去就会死");
    }
  }
}

void MapCommands::settle_items() {
  Map& map = loaded_.map;
  std::vector<bool> is_taken(map.size.area());
  std::erase_if(map.items, [&](const Item& item) {
    const std::size_t index = map.size.index_of(item.cell);
    const bool is_second = is_taken[index];
    is_taken[index] = true;
    if (!is_second) return false;
    loaded_.notes.add(item_places_.at(index), "this cell has two items, and keeps only one",
                      "这一格有两个物品，只保留一个");
    return true;
  });
}

void MapCommands::finish(Place end) {
  settle_portals();
  link_chains(segments_, heads_, loaded_);
  settle_items();
  if (snake_line_) return;
  loaded_.errors.add(end, "there is no snake; add its segments with s, and: c R C HEARTS HEADING",
                     "地图里没有蛇；请用 s 命令写出身体，再加上：c R C HEARTS HEADING");
}

}  // namespace snakepit::solo
