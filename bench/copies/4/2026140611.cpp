// Territory bot: a cell is mine if I can get there before every other snake.
#include <cstdio>
#include <cstdlib>
#include <deque>
#include <vector>

#define MY_ID "2026140611"

constexpr int ROWS = 30;
constexpr int COLUMNS = 40;
constexpr int FAR = 9999;
const int row_step[4] = {0, -1, 0, 1};
const int column_step[4] = {-1, 0, 1, 0};

struct Point {
  int row, column;
  Point moved(int move) const { return {row + row_step[move], column + column_step[move]}; }
  bool onBoard() const { return row >= 0 && row < ROWS && column >= 0 && column < COLUMNS; }
  int index() const { return row * COLUMNS + column; }
};

class Game {
 public:
  explicit Game(int my_head) {
    for (int row = 0; row < ROWS; row++) {
      for (int column = 0; column < COLUMNS; column++) {
        int cell;
        std::scanf("%d", &cell);
        if (cell < -100 && cell != -10000) cell = -cell / 10;
        if (cell > 0 && cell / 10 == my_head) {
          head_ = {row, column};
          heading_ = cell % 10;
        } else if (cell > 0 && cell < 100000) {
          others_.push_back({row, column});
        }
        cells_.push_back(cell);
      }
    }
  }

  int decide() const {
    const std::vector<int> theirs = distancesFrom(others_);
    int bestMove = 4;
    float bestValue = -1.0f;
    for (int turn : {0, 1, 3}) {
      const int move = (heading_ + turn) % 4;
      const Point next = head_.moved(move);
      if (!isFree(next)) continue;
      const float value = territory(distancesFrom({next}), theirs);
      if (value > bestValue) {
        bestValue = value;
        bestMove = move;
      }
    }
    return bestMove;
  }

 private:
  bool isFree(Point p) const { return p.onBoard() && cells_[p.index()] <= 0; }

  std::vector<int> distancesFrom(const std::vector<Point>& sources) const {
    std::vector<int> distance(cells_.size(), FAR);
    std::deque<Point> pending(sources.begin(), sources.end());
    for (const Point& p : sources) distance[p.index()] = 0;
    for (; !pending.empty(); pending.pop_front()) {
      const Point here = pending.front();
      for (int move = 0; move < 4; move++) {
        const Point there = here.moved(move);
        if (isFree(there) && distance[there.index()] == FAR) {
          distance[there.index()] = distance[here.index()] + 1;
          pending.push_back(there);
        }
      }
    }
    return distance;
  }

  // I have already used one step, hence the + 1.
  float territory(const std::vector<int>& mine, const std::vector<int>& theirs) const {
    float total = 0;
    for (size_t i = 0; i < cells_.size(); i++) {
      if (mine[i] + 1 >= theirs[i]) continue;
      total += 0.015f;
      if (cells_[i] < 0 && cells_[i] > -100) total += -cells_[i] * 6.0f / (1 + mine[i]);
    }
    return total;
  }

  std::vector<int> cells_;
  std::vector<Point> others_;
  Point head_{0, 0};
  int heading_ = 0;
};

int main() {
  const char* id = std::getenv("SNAKEPIT_ID");
  if (id == nullptr) id = MY_ID;
  Game game((id[3] - '0') * 1000 + std::atoi(id + 7));
  std::printf("%d\n", game.decide());
}
