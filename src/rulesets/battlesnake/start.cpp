// Where snakes and food are put.

#include <algorithm>

#include "core/error.h"
#include "rulesets/battlesnake/parts.h"

namespace snakepit::battlesnake {
namespace {

// The board is a square in these two, so a spot is the same counted from the top or the bottom.
std::vector<Cell> corners_and_sides(int side, Cell centre, Random& random) {
  const int far = side - 2;
  std::array<std::vector<Cell>, 2> groups{
      {{{1, 1}, {1, far}, {far, 1}, {far, far}},
       {{1, centre.column}, {far, centre.column}, {centre.row, 1}, {centre.row, far}}}};
  for (std::vector<Cell>& group : groups) random.shuffle(group);
  random.shuffle(groups);
  groups[0].insert(groups[0].end(), groups[1].begin(), groups[1].end());
  return groups[0];
}

std::vector<Cell> spots_by_quadrant(int side, Random& random) {
  const int near = side / 2 / 3;
  const int far = side / 2 - near;
  std::array<std::array<Cell, 4>, 4> quadrants;
  for (std::size_t quadrant = 0; quadrant < 4; ++quadrant) {
    for (std::size_t spot = 0; spot < 4; ++spot) {
      const auto along = [&](std::size_t bit) {
        const int offset = (spot & bit) != 0 ? far : near;
        return (quadrant & bit) != 0 ? side - 1 - offset : offset;
      };
      quadrants[quadrant][spot] = {along(1), along(2)};
    }
    random.shuffle(quadrants[quadrant]);
  }
  std::vector<Cell> spots;
  for (const std::size_t first = random.below(4); spots.size() < kMostSnakes;)
    spots.push_back(quadrants[(first + spots.size()) % 4][spots.size() / 4]);
  return spots;
}

std::vector<Cell> start_cells(BoardSize board, Cell centre, std::size_t snakes, Random& random) {
  const int side = board.rows == board.columns ? board.rows : 0;
  if (side >= 7 && snakes <= 8) return corners_and_sides(side, centre, random);
  if (side >= 11) return spots_by_quadrant(side, random);
  std::vector<Cell> cells;
  if (side > 0 && side < 7 && snakes > 8) return cells;
  for (const Cell cell : board) {
    if ((board.rows - 1 - cell.row + cell.column) % 2 == 0 && cell != centre) cells.push_back(cell);
  }
  random.shuffle(cells);
  return cells;
}

void feed_beside(Position& position, Cell head, Cell centre, Random& random) {
  const BoardSize board = position.board();
  std::vector<Cell> cells;
  for (const int down : {-1, 1}) {
    for (const int right : {-1, 1}) {
      const Cell cell(head.row + down, head.column + right);
      const bool is_corner =
          cell.row % (board.rows - 1) == 0 && cell.column % (board.columns - 1) == 0;
      const bool is_outward =
          down * (head.row - centre.row) > 0 || right * (head.column - centre.column) > 0;
      if (board.contains(cell) && is_outward && !is_corner && position.food[cell] == Food::none)
        cells.push_back(cell);
    }
  }
  if (!cells.empty()) position.food[cells[random.below(cells.size())]] = bean(1);
}

bool is_open(const Position& position, Cell cell) {
  return position.food[cell] == Food::none &&
         std::ranges::none_of(position.snakes, [&](const Snake& snake) {
           return snake.alive() && (distance(snake.head(), cell) == 1 ||
                                    std::ranges::find(snake.body, cell) != snake.body.end());
         });
}

}  // namespace

void add_food(Position& position, int count, Random& random) {
  constexpr int kBlindTries = 8;  // most cells are open, and listing them is most of a turn's work
  const BoardSize board = position.board();
  for (int tries = 0; count > 0 && tries < kBlindTries; ++tries) {
    const auto number = static_cast<int>(random.below(board.count()));
    const Cell cell(number / board.columns, number % board.columns);
    if (!is_open(position, cell)) continue;
    position.food[cell] = bean(1);
    --count;
  }
  std::vector<Cell> open;
  for (const Cell cell : count > 0 ? board : BoardSize()) {
    if (is_open(position, cell)) open.push_back(cell);
  }
  random.shuffle(open);
  for (; count > 0 && !open.empty(); --count, open.pop_back()) position.food[open.back()] = bean(1);
}

void set_up(Position& position, const Settings& settings) {
  constexpr int kStartLength = 3;
  const auto& options = settings.options.as<Options>();
  const BoardSize board = position.board();
  const std::size_t count = position.snakes.size();
  const Cell centre(board.rows - 1 - (board.rows - 1) / 2, (board.columns - 1) / 2);
  Random random = position.random(Stream::places);
  const std::vector<Cell> cells = start_cells(board, centre, count, random);
  if (cells.size() < count) {
    throw InputError(tr("a board of {} by {} has no room for {} snakes",
                        "{}×{} 的棋盘放不下 {} 条蛇", board.columns, board.rows, count));
  }
  State state{.is_solo = options.is_solo() || count == 1};
  for (Seat seat = 0; seat < count; ++seat) {
    Snake& snake = position.snakes[seat];
    snake.body.assign(kStartLength, cells[seat]);
    snake.heading = Heading::up;
    snake.score = kStartLength;
    state.health[seat] = kFullHealth;
  }
  position.state = AnyValue::of(std::move(state));
  if (!options.has_food() || options.constricts()) return;
  if (board.rows != board.columns || board.rows < 7)
    return add_food(position, static_cast<int>(count), random);
  position.food[centre] = bean(1);
  if (board.rows < 11 && count > 4) return;
  for (const Snake& snake : position.snakes) feed_beside(position, snake.head(), centre, random);
}

}  // namespace snakepit::battlesnake
