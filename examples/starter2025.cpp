// A bot for the ruleset zone2025. It heads for what pays best for the way, be it a bean, a key or
// the chest, keeps away from what kills, and remembers its goal from one tick to the next.
//
// Try it: snakepit match --rules zone2025 starter2025.cpp=2019101404 @greedy @hunter --watch
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

const long long kMyId = 2019101404;
const int kTrap = -2, kKey = -3, kChest = -5;  // an item's value, where it is not its points
const int kDeadly = 1000;

struct Item {
  int y, x, value, life;  // a life of -1 is for ever
};

struct Snake {
  long long id;
  int length, score, heading, cooldown, shield;
  vector<int> y, x;  // its cells, head first
};

struct Zone {
  int x_min, y_min, x_max, y_max;
};

int tick;  // from 0 to 255
vector<Item> items;
Snake me;
vector<Snake> others;
int chest_worth = 0;
bool i_hold_key = false;
Zone zone, next_zone, last_zone;
int next_zone_tick, last_zone_tick;  // -1 if the zone shrinks no more
int goal_y = 15, goal_x = 20;        // our memory

void read_zone(Zone& into) {
  cin >> into.x_min >> into.y_min >> into.x_max >> into.y_max;
}

void read_input() {
  int ticks_left, count, y, x;
  cin >> ticks_left;
  tick = 256 - ticks_left;
  for (cin >> count; count > 0; count--) {
    Item item;
    cin >> item.y >> item.x >> item.value >> item.life;
    items.push_back(item);
  }
  for (cin >> count; count > 0; count--) {
    Snake snake;
    cin >> snake.id >> snake.length >> snake.score >> snake.heading >> snake.cooldown >>
        snake.shield;
    for (int i = 0; i < snake.length; i++) {
      cin >> y >> x;
      snake.y.push_back(y);
      snake.x.push_back(x);
    }
    if (snake.id == kMyId) me = snake;
    if (snake.id != kMyId) others.push_back(snake);
  }
  for (cin >> count; count > 0; count--) cin >> y >> x >> chest_worth;
  for (cin >> count; count > 0; count--) {
    long long holder;
    int left;
    cin >> y >> x >> holder >> left;
    if (holder == kMyId) i_hold_key = true;
  }
  read_zone(zone);
  cin >> next_zone_tick;
  read_zone(next_zone);
  cin >> last_zone_tick;
  read_zone(last_zone);
  // What we printed after our answer on the last tick. On the first there is nothing to read.
  if (cin >> y >> x) goal_y = y, goal_x = x;
}

bool is_inside(const Zone& area, int y, int x) {
  return x >= area.x_min && x <= area.x_max && y >= area.y_min && y <= area.y_max;
}

// Whether a head there is safe from the zone, now and for the next few ticks.
bool stays_inside(int y, int x) {
  const bool shrinks_soon = next_zone_tick >= 0 && next_zone_tick - tick < 8;
  return is_inside(shrinks_soon ? next_zone : zone, y, x);
}

double worth_of(const Item& item) {
  if (item.value == kKey) return i_hold_key ? 0 : chest_worth / 2;
  if (item.value == kChest) return i_hold_key ? chest_worth : 0;
  return item.value;
}

void choose_goal() {
  int best_y = 15, best_x = 20;
  double best = 0;
  for (const Item& item : items) {
    const int steps = abs(item.y - me.y[0]) + abs(item.x - me.x[0]);
    if ((item.life >= 0 && steps > item.life) || !stays_inside(item.y, item.x)) continue;
    double appeal = worth_of(item) / (steps + 1);
    if (item.y == goal_y && item.x == goal_x) appeal *= 1.3;  // or we would dither between two
    if (appeal > best) best = appeal, best_y = item.y, best_x = item.x;
  }
  goal_y = best_y, goal_x = best_x;
}

// In steps that we would go out of our way to avoid this cell.
int danger(int y, int x) {
  if (y < 0 || y >= 30 || x < 0 || x >= 40) return 5 * kDeadly;  // no shield helps here
  int cost = stays_inside(y, x) ? 0 : 5;
  if (!is_inside(zone, y, x)) cost += kDeadly;
  for (const Item& item : items) {
    if (item.y != y || item.x != x) continue;
    if (item.value == kTrap) cost += 10;
    if (item.value == kChest && !i_hold_key) cost += 5 * kDeadly;  // nor here
  }
  for (const Snake& other : others) {
    if (abs(other.y[0] - y) + abs(other.x[0] - x) == 1) cost += 100;  // its head may come too
    for (int i = 0; i < other.length; i++) {
      if (other.y[i] == y && other.x[i] == x) cost += kDeadly;
    }
  }
  return cost;
}

int main() {
  read_input();
  if (me.y.empty()) {
    cerr << "No snake has the ID " << kMyId << "; put your own ID into kMyId.\n";
    return 1;
  }
  choose_goal();
  const int dy[4] = {0, -1, 0, 1}, dx[4] = {-1, 0, 1, 0};  // left, up, right, down
  int answer = me.heading, least = 100 * kDeadly;
  for (int heading = 0; heading < 4; heading++) {
    const int y = me.y[0] + dy[heading], x = me.x[0] + dx[heading];
    const int cost = danger(y, x) + abs(y - goal_y) + abs(x - goal_x);
    if (heading != (me.heading + 2) % 4 && cost < least) least = cost, answer = heading;
  }
  const bool can_shield = tick >= 11 && me.score >= 20 && me.cooldown == 0;
  if (least >= kDeadly && can_shield) answer = 4;

  cerr << "heading for " << goal_y << " " << goal_x << "\n";  // the log, for debugging
  cout << answer << "\n";                                     // the answer
  cout << goal_y << " " << goal_x << "\n";                    // the memory
  return 0;
}
