#include "arcade/solo/map_file.h"
#include "core/letters.h"

namespace snakepit::solo {
namespace {

std::string numbers_of(Cell cell) {
  return fmt::format("{} {}", cell.row, cell.column);
}

std::string segment_lines(const Chain& chain) {
  std::string text = "\n";
  for (std::size_t index = 0; index < chain.body.size(); ++index) {
    const Cell next = index + 1 < chain.body.size() ? chain.body[index + 1].cell : Cell(-1, -1);
    text += fmt::format("s {} {} {}\n", numbers_of(chain.body[index].cell),
                        utf8_of(chain.body[index].glyph), numbers_of(next));
  }
  return text;
}

// As a number, which every reader of the format takes.
int heading_number(Heading heading) {
  return (5 - static_cast<int>(heading)) % 4;
}

}  // namespace

std::string map_text(const Map& map) {
  std::string text = fmt::format("m {} {}\n", map.size.rows, map.size.columns);
  for (std::size_t index = 0; index < map.tiles.size(); ++index) {
    text += static_cast<char>('0' + static_cast<int>(map.tiles[index].block));
    text += utf8_of(map.tiles[index].glyph);
    if (map.size.cell_at(index).column == map.size.columns - 1) text += '\n';
  }
  text += fmt::format("f\n# snakepit map {}\n", kMapVersion);
  for (const std::string& comment : map.comments) text += "#" + comment + "\n";
  for (const Portal& portal : map.portals) {
    text += fmt::format("b 2 {} {}\n", numbers_of(portal.cell), numbers_of(portal.target));
  }
  for (const Item& item : map.items) {
    text += fmt::format("i {} {} {}{}\n", static_cast<int>(item.kind), numbers_of(item.cell),
                        utf8_of(item.glyph), item.kind == ItemKind::segment ? " -1 -1" : "");
  }
  text += segment_lines(map.snake);
  text += fmt::format("c {} {} {}\n", numbers_of(map.snake.body.at(0).cell), map.hearts,
                      heading_number(map.snake.heading));
  for (const Chain& entity : map.entities) {
    text += segment_lines(entity);
    text += fmt::format("e {} {} {}\n", numbers_of(entity.body.at(0).cell),
                        heading_number(entity.heading), entity.body.size());
  }
  return text;
}

}  // namespace snakepit::solo
