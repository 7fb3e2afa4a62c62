#include "game/list_wire.h"

namespace snakepit {
namespace {

bool fits_an_int(SnakeId id) {
  return id.number() <= INT32_MAX;
}

std::vector<SnakeId> shown_ids(std::span<const SnakeId> ids) {
  std::vector<SnakeId> shown(ids.begin(), ids.end());
  std::int64_t next = kFirstStandIn;
  for (SnakeId& id : shown) {
    if (fits_an_int(id) && std::ranges::count(ids, id) == 1) continue;
    while (std::ranges::count(ids, SnakeId(next)) > 0) ++next;
    id = SnakeId(next++);
  }
  return shown;
}

}  // namespace

void add_line(std::string& text, std::initializer_list<std::int64_t> numbers) {
  std::array<char, 160> line;
  char* end = line.data();
  for (const std::int64_t number : numbers) {
    end = std::to_chars(end, end + 20, number).ptr;
    *end++ = ' ';
  }
  text.append(line.data(), end).back() = '\n';
}

ListWire::ListWire(std::span<const SnakeId> ids)
    : ids_(ids.begin(), ids.end()), shown_(shown_ids(ids)) {}

std::optional<Message> ListWire::warning(Seat seat) const {
  if (fits_an_int(ids_[seat])) return std::nullopt;
  return tr(
      "the ID {} does not fit an int, so its bot must read IDs as long long; the other bots see "
      "it under a stand-in ID",
      "学号 {} 超出了 int 的范围，程序必须用 long long 读入学号；其他程序看到的是一个替身学号",
      ids_[seat].text());
}

void ListWire::add_scene(const ZoneScene& scene, Seat reader, int extra_key_ticks,
                         std::string& text) const {
  add_line(text, {scene.chest ? 1 : 0});
  if (scene.chest)
    add_line(text, {scene.chest->cell.row, scene.chest->cell.column, scene.chest->worth});
  add_line(text, {std::ssize(scene.keys)});
  for (const ChestKey& key : scene.keys) {
    add_line(text, {key.cell.row, key.cell.column,
                    key.holder ? id_seen_by(reader, *key.holder).number() : -1,
                    key.ticks_left + (key.holder ? extra_key_ticks : 0)});
  }
  add_line(text, {scene.now.left, scene.now.top, scene.now.right, scene.now.bottom});
  for (const auto& [tick, area] : {scene.next, scene.final})
    add_line(text, {tick, area.left, area.top, area.right, area.bottom});
}

}  // namespace snakepit
