// A bot for the ruleset zone. It heads for the best bean in reach, keeps away from what kills, and
// remembers its target from one tick to the next.
//
// Try it: snakepit match --rules zone starter.cpp=2019101404 @greedy @hunter --watch
#include <cstdlib>
#include <iostream>
#include <vector>

constexpr long long kMyId = 2019101404;
constexpr int kTrap = -2;

struct Cell {
  int y = 0, x = 0;
  bool operator==(const Cell&) const = default;
};

struct Item {
  Cell cell;
  int value = 0;  // points, or -1 growth bean, -2 trap, -3 key, -5 chest
  int ticks_left = 0;
};

struct Snake {
  long long id = 0;
  int score = 0, heading = 0, cooldown = 0, shield_ticks = 0, has_key = 0;
  std::vector<Cell> body;  // head first
};

struct Zone {
  int x_min = 0, y_min = 0, x_max = 0, y_max = 0;
  bool contains(Cell at) const {
    return at.x >= x_min && at.x <= x_max && at.y >= y_min && at.y <= y_max;
  }
};

struct Game {
  int ticks_left = 0;
  std::vector<Item> items;
  Snake me;
  std::vector<Snake> others;
  std::vector<Cell> chests;
  Zone now, next, last;
  int next_shrink_tick = 0, last_shrink_tick = 0;
  Cell target{-1, -1};  // our memory
};

std::istream& operator>>(std::istream& in, Cell& cell) {
  return in >> cell.y >> cell.x;
}

std::istream& operator>>(std::istream& in, Zone& zone) {
  return in >> zone.x_min >> zone.y_min >> zone.x_max >> zone.y_max;
}

int read_number() {
  int number = 0;
  std::cin >> number;
  return number;
}

Game read_game() {
  Game game;
  game.ticks_left = read_number();
  game.items.resize(read_number());
  for (Item& item : game.items) std::cin >> item.cell >> item.value >> item.ticks_left;
  for (int count = read_number(); count > 0; count--) {
    Snake snake;
    std::cin >> snake.id;
    snake.body.resize(read_number());
    std::cin >> snake.score >> snake.heading >> snake.cooldown >> snake.shield_ticks >>
        snake.has_key;
    for (Cell& cell : snake.body) std::cin >> cell;
    (snake.id == kMyId ? game.me : game.others.emplace_back()) = snake;
  }
  game.chests.resize(read_number());
  int unused = 0;  // a chest's worth, and a key's ticks
  for (Cell& chest : game.chests) std::cin >> chest >> unused;
  for (int count = read_number(); count > 0; count--) {
    Cell key;
    long long holder = 0;
    std::cin >> key >> holder >> unused;
  }
  std::cin >> game.now >> game.next_shrink_tick >> game.next >> game.last_shrink_tick >> game.last;
  // What we printed after our answer on the last tick. On the first there is nothing to read.
  if (Cell remembered; std::cin >> remembered) game.target = remembered;
  return game;
}

int distance(Cell from, Cell to) {
  return std::abs(from.y - to.y) + std::abs(from.x - to.x);
}

Cell choose_target(const Game& game) {
  Cell best{15, 20};
  double best_appeal = 0;
  for (const Item& item : game.items) {
    const int steps = distance(game.me.body[0], item.cell);
    if (item.value <= 0 || steps > item.ticks_left || !game.next.contains(item.cell)) continue;
    // A little loyalty to the old target keeps us from dithering between two.
    const double appeal = item.value * (item.cell == game.target ? 1.3 : 1.0) / (steps + 1);
    if (appeal > best_appeal) best_appeal = appeal, best = item.cell;
  }
  return best;
}

// In steps that we would go out of our way to avoid this cell.
int danger(const Game& game, Cell cell) {
  int cost = game.now.contains(cell) ? 0 : 1000;
  if (!game.next.contains(cell)) cost += 5;
  for (const Cell chest : game.chests) cost += cell == chest && !game.me.has_key ? 1000 : 0;
  for (const Item& item : game.items) cost += cell == item.cell && item.value == kTrap ? 10 : 0;
  for (const Snake& other : game.others) {
    if (distance(cell, other.body[0]) == 1) cost += 100;
    for (const Cell part : other.body) cost += cell == part ? 900 : 0;
  }
  return cost;
}

int main() {
  const Game game = read_game();
  if (game.me.body.empty()) {
    std::cerr << "No snake has the ID " << kMyId << "; put your own ID into kMyId.\n";
    return 1;
  }
  const Cell target = choose_target(game);
  const Cell head = game.me.body[0];
  const Cell steps[4] = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};  // left, up, right, down
  int answer = game.me.heading, least = 1000000;
  for (int heading = 0; heading < 4; heading++) {
    const Cell next{head.y + steps[heading].y, head.x + steps[heading].x};
    const int cost = danger(game, next) + distance(next, target);
    if (heading != (game.me.heading + 2) % 4 && cost < least) least = cost, answer = heading;
  }
  if (least >= 900 && game.me.score >= 20 && game.me.cooldown == 0) answer = 4;  // a shield

  std::cerr << "heading for " << target.y << " " << target.x << "\n";  // the log, for debugging
  std::cout << answer << "\n" << target.y << " " << target.x << "\n";  // the answer, and the memory
}
