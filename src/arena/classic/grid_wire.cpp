#include "arena/classic/grid_wire.h"

#include <fmt/core.h>

#include <charconv>
#include <cstring>

#include "arena/classic/cell_numbers.h"
#include "core/text.h"

namespace snakepit::classic {
namespace {

constexpr std::size_t kMaxNumberLength = 9;  // a neck and its space

class GridWire : public Wire {
 public:
  explicit GridWire(std::span<const SnakeId> ids) : ids_(ids.begin(), ids.end()) {
    for (const SnakeId id : public_ids(ids)) public_numbers_.emplace_back(id);
  }

  void write_input(const Position& position, Seat seat, std::string& input) const override {
    std::array<char, kAllCells.size() * kMaxNumberLength> text;
    char* end = text.data();
    for (const int number : numbers_seen(position, seat)) {
      if (number == 0) {
        *end++ = '0';
      } else {
        end = std::to_chars(end, end + kMaxNumberLength, number).ptr;
      }
      *end++ = ' ';
    }
    end[-1] = '\n';
    input.assign(text.data(), static_cast<std::size_t>(end - text.data()));
  }

  std::optional<Move> read_answer(std::string_view output) const override {
    const std::string_view text = trim(output);
    unsigned number = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    const bool valid = error == std::errc() && end == text.end() && number <= 4;
    return valid ? std::optional(static_cast<Move>(number)) : std::nullopt;
  }

  std::optional<std::string> warning(Seat seat) const override {
    if (CellNumbers(ids_[seat]).readable()) return std::nullopt;
    return fmt::format(
        "the ID {} gives the head digits 0000, so its bot cannot tell its own head from an empty "
        "cell or a bean; the other bots see it under a stand-in ID",
        ids_[seat].text());
  }

 private:
  // Painted from what shows least to what shows most.
  Board<int> numbers_seen(const Position& position, Seat reader) const {
    Board<int> numbers;
    std::ranges::transform(position.food, numbers.begin(),
                           [](Food food) { return static_cast<int>(food); });
    const auto paint_own = [&](auto paint) {
      if (position.snakes[reader].alive())
        paint(position.snakes[reader], CellNumbers(ids_[reader]));
    };
    const auto paint_others = [&](auto paint) {
      for (Seat seat = 0; seat < ids_.size(); ++seat) {
        const Snake& snake = position.snakes[seat];
        if (seat != reader && snake.alive()) paint(snake, public_numbers_[seat]);
      }
    };
    const auto body = [&](const Snake& snake, CellNumbers own) {
      for (const Cell cell : snake.body) numbers[cell] = own.body();
    };
    const auto neck = [&](const Snake& snake, CellNumbers own) {
      if (snake.body.size() > 1) numbers[snake.body[1]] = own.neck(snake.shields);
    };
    const auto head = [&](const Snake& snake, CellNumbers own) {
      numbers[snake.head()] = own.head(snake.heading, snake.shield_ticks);
    };
    paint_own(body);
    paint_others(body);
    paint_own(neck);
    paint_others(neck);
    paint_others(head);
    paint_own(head);
    return numbers;
  }

  std::vector<SnakeId> ids_;
  std::vector<CellNumbers> public_numbers_;
};

Board<int> parse_numbers(std::string_view input) {
  Board<int> numbers;
  const char* next = input.begin();
  for (int& number : numbers) {
    next = std::from_chars(next, input.end(), number).ptr;
    if (next != input.end()) ++next;
  }
  return numbers;
}

// With an ID that has leading zeros in its codes, a body's number is as short as a head's. But a
// body shows on many cells, and its neck is the same number with one more digit.
bool is_unshielded_head(int number, const Board<int>& numbers) {
  if (number > 99'993 || number % 10 > 3) return false;
  return std::ranges::count(numbers, number) == 1 &&
         (number < 100 || std::ranges::count(numbers, number / 10) < 2);
}

}  // namespace

std::unique_ptr<Wire> make_grid_wire(std::span<const SnakeId> ids) {
  return std::make_unique<GridWire>(ids);
}

View read_grid(std::string_view input, SnakeId reader) {
  const Board<int> numbers = parse_numbers(input);
  const CellNumbers own(reader);
  View view;
  for (const Cell cell : kAllCells) {
    const int number = numbers[cell];
    if (number == 0) continue;
    if (const std::optional<Food> food = food_numbered(number)) {
      view.food[cell] = *food;
      continue;
    }
    const int plain = number < 0 ? -number / 10 : number;
    const View::Head head{cell, static_cast<Heading>(plain % 10 % 4),
                          number < 0 ? -number % 10 : 0};
    if (own.is_head(plain)) {
      view.self = head;
    } else if (own.is_neck(number)) {
      view.can_shield = number % 10 > 0;
    } else if (number != own.body()) {
      view.deadly[cell] = true;
      if (number < 0 || is_unshielded_head(number, numbers)) view.rivals.push_back(head);
    }
  }
  return view;
}

}  // namespace snakepit::classic
