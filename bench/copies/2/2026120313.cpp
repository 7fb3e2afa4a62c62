// Everything on the board is kept in lists; each option collects bonuses and penalties.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

struct Thing {
  int x, y, amount;
};

struct Option {
  int key, x, y, utility;
};

static int apart(const Option& o, int x, int y) { return std::abs(o.x - x) + std::abs(o.y - y); }

int main() {
  std::string number = "2026120313";
  if (const char* given = std::getenv("SNAKEPIT_ID")) number = given;
  const int ownHead = std::stoi(number[3] + number.substr(7));
  const int ownBody = std::stoi(number.substr(2, 3) + number.substr(6));

  std::vector<Thing> treats, heads, obstacles;
  Thing self{0, 0, 0};
  bool canShield = false;

  int token;
  for (int n = 0; std::cin >> token; ++n) {
    const int x = n % 40, y = n / 40;
    if (token < -10000) token /= -10;
    if (token < 0) {
      treats.push_back({x, y, token == -100 ? 12 : token == -10000 ? 90 : -60 * token});
    } else if (token / 10 == ownHead) {
      self = {x, y, token % 10};
    } else if (token / 10 == ownBody) {
      canShield = token % 10 != 0;
    } else if (token && token != ownBody) {
      obstacles.push_back({x, y, 0});
      if (token <= 99999) heads.push_back({x, y, 0});
    }
  }

  std::vector<Option> options = {{0, self.x - 1, self.y, 0},
                                 {1, self.x, self.y - 1, 0},
                                 {2, self.x + 1, self.y, 0},
                                 {3, self.x, self.y + 1, 0}};
  options.erase(options.begin() + (self.amount ^ 2));

  for (Option& o : options) {
    o.utility = o.key == self.amount ? 3 : 0;
    const int margin = std::min({o.x, o.y, 39 - o.x, 29 - o.y});
    if (margin < 0) {
      o.utility -= 100000;
    } else if (std::ranges::any_of(obstacles, [&](const Thing& t) { return !apart(o, t.x, t.y); })) {
      o.utility -= 50000;
    } else {
      o.utility -= apart(o, 20, 15) + 25 * ((o.x % 39 == 0) + (o.y % 29 == 0));
      for (const Thing& t : heads) {
        static const int fear[] = {0, 3000, 150};
        if (int n = apart(o, t.x, t.y); n < 3) o.utility -= fear[n];
      }
      for (const Thing& t : treats)
        if (int n = apart(o, t.x, t.y) + 1; n <= 6) o.utility += t.amount / n;
    }
  }

  const Option winner = *std::ranges::max_element(options, {}, &Option::utility);
  std::cout << (canShield && winner.utility < -2000 ? 4 : winner.key) << "\n";
}
