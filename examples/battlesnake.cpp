// A Battlesnake that goes for the nearest food, and never steps where it would die at once.
// It reads one request a line and prints one answer a line. Try it with:
//   snakepit match battlesnake.cpp @greedy --rules battlesnake

#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

struct Point {
  int x, y;
};

// The number after the first "key": that follows `from`.
int number_at(const std::string& request, const std::string& key, std::size_t from = 0) {
  return std::atoi(request.c_str() + request.find('"' + key + "\":", from) + key.size() + 3);
}

// The points of the list that begins after `from`.
std::vector<Point> points_at(const std::string& request, std::size_t from) {
  std::vector<Point> points;
  const std::size_t end = request.find(']', from);
  for (std::size_t at = request.find('{', from); at < end; at = request.find('{', at + 1))
    points.push_back({number_at(request, "x", at), number_at(request, "y", at)});
  return points;
}

bool is_free(const std::string& request, Point cell) {
  if (cell.x < 0 || cell.x >= number_at(request, "width")) return false;
  if (cell.y < 0 || cell.y >= number_at(request, "height")) return false;
  const std::string key = "\"body\":";
  for (auto at = request.find(key); at != std::string::npos; at = request.find(key, at + 1)) {
    std::vector<Point> body = points_at(request, at);
    body.pop_back();  // a tail moves on
    for (const Point part : body) {
      if (part.x == cell.x && part.y == cell.y) return false;
    }
  }
  return true;
}

int main() {
  const char* names[4] = {"up", "down", "left", "right"};
  const Point steps[4] = {{0, 1}, {0, -1}, {-1, 0}, {1, 0}};
  for (std::string request; std::getline(std::cin, request);) {
    const Point head = points_at(request, request.find("\"body\":", request.find("\"you\":")))[0];
    const std::vector<Point> foods = points_at(request, request.find("\"food\":"));
    int move = 0, least = 1000;
    for (int each = 0; each < 4; each++) {
      const Point next = {head.x + steps[each].x, head.y + steps[each].y};
      int cost = 100;
      for (const Point food : foods)
        cost = std::min(cost, std::abs(food.x - next.x) + std::abs(food.y - next.y));
      if (is_free(request, next) && cost < least) least = cost, move = each;
    }
    std::fprintf(stderr, "food in %d steps\n", least);  // the Game page shows this for each turn
    std::cout << "{\"move\": \"" << names[move] << "\"}" << std::endl;
  }
}
