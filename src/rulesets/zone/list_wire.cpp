#include <algorithm>
#include <charconv>

#include "rulesets/zone/parts.h"

namespace snakepit::zone {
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

void add_line(std::string& text, std::initializer_list<std::int64_t> numbers) {
  std::array<char, 160> line;
  char* end = line.data();
  for (const std::int64_t number : numbers) {
    end = std::to_chars(end, end + 20, number).ptr;
    *end++ = ' ';
  }
  text.append(line.data(), end).back() = '\n';
}

void add_items(const Position& position, std::string& text) {
  const State& zone = state_of(position);
  const auto food = kBoard.count() - std::ranges::count(position.food, Food::none);
  const auto keys =
      std::ranges::count_if(zone.keys, [](const ChestKey& key) { return !key.holder; });
  add_line(text, {food + keys + (zone.chest ? 1 : 0)});
  const Food* next = position.food.begin();
  for (const Cell cell : kBoard) {
    const Food item = *next++;
    if (item == Food::none) continue;
    const int value = item == Food::growth ? kGrowthItem
                      : item == Food::trap ? kTrapItem
                                           : worth_of(item);
    add_line(text, {cell.row, cell.column, value, zone.food_ticks[cell]});
  }
  for (const ChestKey& key : zone.keys) {
    if (!key.holder) add_line(text, {key.cell.row, key.cell.column, kKeyItem, -1});
  }
  if (zone.chest) add_line(text, {zone.chest->cell.row, zone.chest->cell.column, kChestItem, -1});
}

class ListWire : public Wire {
 public:
  ListWire(std::span<const SnakeId> ids, const Settings& settings)
      : ids_(ids.begin(), ids.end()),
        shown_(shown_ids(ids)),
        ticks_(settings.ticks),
        options_(options_of(settings)) {}

  void write_input(const Position& position, Seat seat, Dialect dialect,
                   std::string& input) const override {
    const State& zone = state_of(position);
    input.clear();
    add_line(input, {std::max(ticks_ - position.tick, 1)});
    add_items(position, input);
    add_snakes(position, seat,
               options_.has_key && (dialect == Dialect::usual || !options_.fit_input), input);
    add_line(input, {zone.chest ? 1 : 0});
    if (zone.chest)
      add_line(input, {zone.chest->cell.row, zone.chest->cell.column, zone.chest->worth});
    add_line(input, {std::ssize(zone.keys)});
    for (const ChestKey& key : zone.keys) {
      add_line(input, {key.cell.row, key.cell.column,
                       key.holder ? id_seen_by(seat, *key.holder).number() : -1, key.ticks_left});
    }
    add_line(input, {zone.now.left, zone.now.top, zone.now.right, zone.now.bottom});
    for (const auto& [tick, area] : {zone.next, zone.final})
      add_line(input, {tick, area.left, area.top, area.right, area.bottom});
  }

  bool is_same_for_all(const Position& /*position*/) const override { return ids_ == shown_; }

  SnakeId id_seen_by(Seat reader, Seat seat) const final {
    return seat == reader ? ids_[seat] : shown_[seat];
  }

  std::optional<Message> warning(Seat seat) const override {
    if (fits_an_int(ids_[seat])) return std::nullopt;
    return tr(
        "the ID {} does not fit an int, so its bot must read IDs as long long; the other bots see "
        "it under a stand-in ID",
        "学号 {} 超出了 int 的范围，程序必须用 long long 读入学号；其他程序看到的是一个替身学号",
        ids_[seat].text());
  }

 private:
  void add_snakes(const Position& position, Seat reader, bool tells_key, std::string& text) const {
    add_line(text, {std::ranges::count_if(position.snakes, &Snake::alive)});
    for (Seat seat = 0; seat < ids_.size(); ++seat) {
      const Snake& snake = position.snakes[seat];
      if (!snake.alive()) continue;
      add_line(text, {id_seen_by(reader, seat).number(), snake.length(), snake.score,
                      static_cast<int>(snake.heading), state_of(position).cooldowns[seat],
                      snake.shield_ticks});
      if (tells_key) text.insert(text.size() - 1, state_of(position).holds_key(seat) ? " 1" : " 0");
      for (const Cell cell : snake.body) add_line(text, {cell.row, cell.column});
    }
  }

  std::vector<SnakeId> ids_;
  std::vector<SnakeId> shown_;
  int ticks_;
  Options options_;
};

}  // namespace

std::unique_ptr<Wire> make_list_wire(std::span<const SnakeId> ids, const Settings& settings) {
  return std::make_unique<ListWire>(ids, settings);
}

}  // namespace snakepit::zone
