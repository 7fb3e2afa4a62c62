// Exhaustive planner over short routes.
#include <algorithm>
#include <climits>
#include <iostream>
#include <utility>
#include <vector>

namespace {

struct Square {
  bool solid = true;
  int food = 0;
  int threat[3] = {0, 0, 0};
};

constexpr int kStride = 42;
constexpr int kHeadCode = 6703;
constexpr int kSuffix = 703;
const int kOffset[] = {-1, -kStride, 1, kStride};
const std::vector<int> kWeight{100, 85, 72, 61, 52, 44, 37};
const int kPenalty[] = {2400, 300, 37};

std::vector<Square> field(32 * kStride);

int Distance(int a, int b) {
  return std::abs(a / kStride - b / kStride) + std::abs(a % kStride - b % kStride);
}

struct Plan {
  int value;
  int move;
};

Plan Explore(int at, int facing, int used) {
  const int left = static_cast<int>(kWeight.size()) - used;
  if (left == 0) return {-Distance(at, 15 * kStride + 20), facing};

  Plan plan{INT_MIN, 4};
  for (int way : {(facing + 3) & 3, facing, (facing + 1) & 3}) {
    Square& s = field[at + kOffset[way]];
    if (s.solid) continue;
    const int meal = std::exchange(s.food, 0);
    int value = Explore(at + kOffset[way], way, used + 1).value;
    s.food = meal;
    value += meal * kWeight[used];
    if (used < 3) value -= s.threat[used];
    if (value > plan.value) plan = {value, way};
  }
  if (plan.move == 4) plan.value = -5000 * left;
  return plan;
}

void SpreadThreat(int from) {
  for (int i = 0; i < static_cast<int>(field.size()); ++i)
    for (int t = std::max(0, Distance(i, from) - 1); t < 3; ++t) field[i].threat[t] += kPenalty[t];
}

}  // namespace

int main() {
  int origin = kStride + 1, facing = 0, code;
  for (int n = 0; n < 1200 && std::cin >> code; ++n) {
    const int at = (n / 40 + 1) * kStride + n % 40 + 1;
    Square& s = field[at];
    if (code < -10000) code = code / -10;
    if (code <= 0) {
      s.solid = false;
      s.food = code == -10000 ? 1 : code == -100 ? 0 : -code;
    } else if (code >= 100000) {
      if (code > 9999999) code /= 10;
      s.solid = code % 10000 != kSuffix;
    } else if (code / 10 != kHeadCode) {
      SpreadThreat(at);
    } else {
      s.solid = false;
      origin = at;
      facing = code % 10;
    }
  }
  std::cout << Explore(origin, facing, 0).move << '\n';
}
