// Keeps a list of promising routes and extends them step by step.
#include <bits/stdc++.h>
using namespace std;

#define LOOP(v, n) for (int v = 0; v < (n); v++)

int threat[30][40];
int cellAt[30][40];
int heat[30][40];
const int COL[] = {-1, 0, 1, 0};
const int ROW[] = {0, -1, 0, 1};
const char* NUMBER = "2026120308";
bool aggressive = false;

int reward(int item) {
  if (item == -100) return 0;
  if (item == -10000) return 25;
  return item < 0 ? -10 * item : 0;
}

void warmUp(int r, int c) {
  LOOP(a, 30) LOOP(b, 40) heat[a][b] += max(0, 6 - abs(a - r) - abs(b - c));
}

inline bool onBoard(int r, int c) { return 0 <= r && r < 30 && 0 <= c && c < 40; }

struct Route {
  set<int> taken;
  long long score;
  int opening, face, c, r;
  int length() const { return taken.size(); }
  bool operator<(const Route& rhs) const {
    if (score != rhs.score) return score > rhs.score;
    return tie(r, c, face, opening) < tie(rhs.r, rhs.c, rhs.face, rhs.opening);
  }
};

int main() {
  long long weight = 1000;
  int decision = 4, expanded = 0;
  Route origin{};
  origin.opening = -1;
  const char* who = getenv("SNAKEPIT_ID");
  if (!who) who = NUMBER;
  int mark = (who[3] - '0') * 1000 + atoi(who + 7);
  ios::sync_with_stdio(false);

  LOOP(a, 30) LOOP(b, 40) {
    int& item = cellAt[a][b];
    cin >> item;
    if (item < -10000) item = -item / 10;
    if (item / 10 == mark)
      origin.face = item % 10, origin.c = b, origin.r = a;
    else if (item > 0 && item < 1e5) {
      if (aggressive) warmUp(a, b);
      LOOP(m, 4)
        if (onBoard(a + ROW[m], b + COL[m])) threat[a + ROW[m]][b + COL[m]] += m == item % 10 ? 400 : 170;
    }
  }

  vector<Route> routes{origin};
  LOOP(level, 14) {
    vector<Route> longer;
    for (auto& old : routes) LOOP(m, 4) {
      if ((m + 2) % 4 == old.face) continue;
      Route now = old;
      now.face = m, now.c += COL[m], now.r += ROW[m];
      if (now.opening < 0) now.opening = m;
      if (!onBoard(now.r, now.c) || cellAt[now.r][now.c] > 0) continue;
      expanded++;
      now.score -= abs(now.r - 15) + abs(now.c - 20);
      if (level < 3) now.score -= weight * threat[now.r][now.c] >> (2 * level);
      if (level > 50) now.score += heat[now.r][now.c];
      if (cellAt[now.r][now.c] && now.taken.insert(now.r * 40 + now.c).second)
        now.score += weight * reward(cellAt[now.r][now.c]);
      longer.push_back(now);
    }
    weight = weight * 87 / 100;
    if (longer.empty()) break;
    stable_sort(longer.begin(), longer.end());
    decision = longer[0].opening;
    if (longer.size() > 60) longer.resize(60);
    routes.swap(longer);
  }
  if (expanded < 0) decision = origin.face;
  cout << decision << '\n';
  return 0;
}
