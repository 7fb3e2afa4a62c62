// Lines of integers in; an answer and then a memory out.

#include "core/text.h"
#include "rulesets/zone2025/parts.h"

namespace snakepit::zone2025 {
namespace {

void add_items(const State& state, std::string& text) {
  const std::vector<Cell> keys = state.key_cells(false);
  add_line(text, {std::ssize(state.items) + (state.chest ? 1 : 0) + std::ssize(keys)});
  for (const Item& item : state.items)
    add_line(text, {item.cell.row, item.cell.column, item.value, item.life});
  if (state.chest)
    add_line(text, {state.chest->cell.row, state.chest->cell.column, kChestItem, kForEver});
  for (const Cell key : keys) add_line(text, {key.row, key.column, kKeyItem, kForEver});
}

class CourseWire : public ListWire {
 public:
  CourseWire(std::span<const SnakeId> ids, int ticks) : ListWire(ids), ticks_(ticks) {}

  void write_input(const Position& position, Seat reader, Dialect dialect,
                   std::string& input) const override {
    const State& state = state_of(position);
    input.clear();
    add_line(input, {std::max(ticks_ - position.tick, 1)});
    add_items(state, input);
    add_line(input, {std::ranges::count_if(position.snakes, &Snake::alive)});
    for (const Seat seat : state.order) {
      const Snake& snake = position.snakes[seat];
      if (!snake.alive()) continue;
      add_line(input,
               {id_seen_by(reader, seat).number(), snake.length(), snake.score,
                static_cast<int>(snake.heading), state.records[seat].cooldown, snake.shield_ticks});
      if (dialect == Dialect::with_has_key)
        input.insert(input.size() - 1, state.holds_key(seat) ? " 1" : " 0");
      for (const Cell cell : snake.body) add_line(input, {cell.row, cell.column});
    }
    add_scene(state, reader, kExtraKeyTicks, input);
  }

 private:
  int ticks_;
};

}  // namespace

std::unique_ptr<Wire> make_wire(std::span<const SnakeId> ids, const Settings& settings) {
  return std::make_unique<CourseWire>(ids, settings.ticks);
}

std::optional<Move> read_first_line(std::string_view line) {
  // The course's engine numbers these otherwise than the headings, so LEFT turns right.
  constexpr std::array<std::string_view, 5> kWords{"up", "down", "left", "right", "shield"};
  line = trim(line);
  const auto* word = std::ranges::find(kWords, ascii_lower(line));
  if (word != kWords.end()) return static_cast<Move>(word - kWords.begin());
  const bool is_negative = line.starts_with('-');
  if (is_negative || line.starts_with('+')) line.remove_prefix(1);
  const std::optional<Move> move =
      read_answer(line.substr(0, line.find_first_not_of("0123456789")));
  return is_negative && move != Move::left ? std::nullopt : move;
}

}  // namespace snakepit::zone2025
