#include <charconv>
#include <cstring>

#include "core/text.h"
#include "rulesets/classic/cell_numbers.h"
#include "rulesets/classic/parts.h"

namespace snakepit::classic {
namespace {

template <typename Value>
using Map = Grid<Value, kBoard.rows, kBoard.columns>;

// A number and the space after it. A board has few different numbers, so each is formatted once,
// and writing a cell is one copy of a fixed size.
struct Word {
  std::array<char, 15> text{};
  std::uint8_t length = 0;

  Word() = default;
  explicit Word(int number) {
    char* end = std::to_chars(text.begin(), text.end() - 1, number).ptr;
    *end++ = ' ';
    length = static_cast<std::uint8_t>(end - text.begin());
  }
};

constexpr int kShieldWord = 101;  // after those of 0 to -100

const std::array<Word, kShieldWord + 1> kFoodWords = [] {
  std::array<Word, kShieldWord + 1> words;
  for (std::size_t index = 0; index < kShieldWord; ++index)
    words[index] = Word(-static_cast<int>(index));
  words.back() = Word(static_cast<int>(Food::shield));
  return words;
}();

struct SnakeWords {
  Word head;
  Word neck;
  Word body;
};

// From what shows least to what shows most.
Map<const Word*> paint(const Position& position, Seat reader, std::span<const SnakeWords> words) {
  Map<const Word*> board;
  std::ranges::transform(position.food, board.begin(), [](Food food) {
    return &kFoodWords[static_cast<std::size_t>(std::min(-static_cast<int>(food), kShieldWord))];
  });
  const auto own = [&](auto part) {
    if (position.snakes[reader].alive()) part(position.snakes[reader].body, words[reader]);
  };
  const auto others = [&](auto part) {
    for (Seat seat = 0; seat < position.snakes.size(); ++seat) {
      if (seat != reader && position.snakes[seat].alive())
        part(position.snakes[seat].body, words[seat]);
    }
  };
  const auto body = [&](const std::vector<Cell>& cells, const SnakeWords& its) {
    for (const Cell cell : cells) board[cell] = &its.body;
  };
  const auto neck = [&](const std::vector<Cell>& cells, const SnakeWords& its) {
    if (cells.size() > 1) board[cells[1]] = &its.neck;
  };
  const auto head = [&](const std::vector<Cell>& cells, const SnakeWords& its) {
    board[cells[0]] = &its.head;
  };
  own(body);
  others(body);
  own(neck);
  others(neck);
  others(head);
  own(head);
  return board;
}

class GridWire : public Wire {
 public:
  explicit GridWire(std::span<const SnakeId> ids)
      : ids_(ids.begin(), ids.end()), public_ids_(public_ids(ids)) {}

  void write_input(const Position& position, Seat seat, Dialect /*dialect*/,
                   std::string& input) const override {
    std::array<SnakeWords, kMaxSeats> words;
    for (Seat other = 0; other < ids_.size(); ++other) {
      const Snake& snake = position.snakes[other];
      const CellNumbers numbers(id_seen_by(seat, other));
      words[other] = {Word(numbers.head(snake.heading, snake.shield_ticks)),
                      Word(numbers.neck(snake.shields)), Word(numbers.body())};
    }
    std::array<char, kBoard.count() * sizeof(Word)> text;
    char* end = text.data();
    for (const Word* word : paint(position, seat, words)) {
      std::memcpy(end, word, sizeof(Word));
      end += word->length;
    }
    end[-1] = '\n';
    input.assign(text.data(), static_cast<std::size_t>(end - text.data()));
  }

  // Inputs differ only by stand-in IDs, and where two snakes share a cell.
  bool is_same_for_all(const Position& position) const override {
    if (ids_ != public_ids_) return false;
    Map<bool> under_earlier_snake;
    for (const Snake& snake : position.snakes) {
      if (std::ranges::any_of(snake.body, [&](Cell cell) { return under_earlier_snake[cell]; }))
        return false;
      for (const Cell cell : snake.body) under_earlier_snake[cell] = true;
    }
    return true;
  }

  SnakeId id_seen_by(Seat reader, Seat seat) const final {
    return seat == reader ? ids_[seat] : public_ids_[seat];
  }

  std::optional<Message> warning(Seat seat) const override {
    if (CellNumbers(ids_[seat]).readable()) return std::nullopt;
    return tr(
        "the ID {} gives the head digits 0000, so its bot cannot tell its own head from an empty "
        "cell or a bean; the other bots see it under a stand-in ID",
        "学号 {} 的蛇头编号是 "
        "0000，程序无法把自己的蛇头与空格或豆子区分开；其他程序看到的是一个替身学号",
        ids_[seat].text());
  }

 private:
  std::vector<SnakeId> ids_;
  std::vector<SnakeId> public_ids_;
};

Map<int> parse_numbers(std::string_view input) {
  Map<int> numbers;
  const char* next = input.begin();
  for (int& number : numbers) {
    next = std::from_chars(next, input.end(), number).ptr;
    if (next != input.end()) ++next;
  }
  return numbers;
}

// With an ID that has leading zeros in its codes, a body's number is as short as a head's. But a
// body shows on many cells, and its neck is the same number with one more digit.
bool is_unshielded_head(int number, const Map<int>& numbers) {
  if (number > 99'993 || number % 10 > 3) return false;
  return std::ranges::count(numbers, number) == 1 &&
         (number < 100 || std::ranges::count(numbers, number / 10) < 2);
}

// The numbers do not show the order of a body's cells, so they are counted outward from the neck.
// That errs toward a cell staying longer.
void trace_body(View::Head& rival, const Map<int>& numbers, View::Map<std::int16_t>& clears) {
  const Cell neck = neighbour(rival.cell, opposite(rival.heading));
  if (!kBoard.contains(neck) || numbers[neck] < 10) return;
  std::vector<std::pair<Cell, int>> cells{{neck, 1}};
  Map<bool> seen;
  for (std::size_t index = 0; index < cells.size(); ++index) {
    for (const Heading heading : kHeadings) {
      const Cell next = neighbour(cells[index].first, heading);
      if (!kBoard.contains(next) || seen[next] || numbers[next] != numbers[neck] / 10) continue;
      seen[next] = true;
      cells.emplace_back(next, cells[index].second + 1);
    }
  }
  rival.length = static_cast<int>(cells.size()) + 1;
  constexpr int kSpareTicks = 2;  // for growth, and for cells that lie on one another
  clears[rival.cell] = static_cast<std::int16_t>(rival.length + kSpareTicks);
  for (const auto& [cell, steps] : cells)
    clears[cell] = static_cast<std::int16_t>(clears[rival.cell] - steps);
}

}  // namespace

std::unique_ptr<Wire> make_grid_wire(std::span<const SnakeId> ids, const Settings& /*settings*/) {
  return std::make_unique<GridWire>(ids);
}

View read_grid(std::string_view input, SnakeId reader, const Settings& /*settings*/) {
  const Map<int> numbers = parse_numbers(input);
  const CellNumbers own(reader);
  constexpr std::int16_t kTicksForAStrayCell = 10;  // cut off from its neck by another snake
  View view(kBoard);
  view.shield_lasts = kShieldTicks;
  for (const Cell cell : kBoard) {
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
      view.clears[cell] = kTicksForAStrayCell;
      if (number < 0 || is_unshielded_head(number, numbers)) view.rivals.push_back(head);
    }
    view.own[cell] = !view.deadly[cell];
  }
  for (View::Head& rival : view.rivals) trace_body(rival, numbers, view.clears);
  return view;
}

}  // namespace snakepit::classic
