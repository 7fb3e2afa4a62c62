// random simulation
#include <cstdio>
#include <cstdlib>
#include <ctime>

#define GAMES 400
#define HORIZON 14
#define DECAY 0.88
#define MY_BODY 2610713
#define MY_HEAD 6713
#define BLOCKED(r, c) ((r) < 0 || (r) > 29 || (c) < 0 || (c) > 39 || (cell[r][c] > 0 && cell[r][c] != MY_BODY))

struct Head { int r, c, dir; };

Head self, rival[32];
int rivalCount, gameNo, verbose;
int visitedIn[30][40];
int cell[30][40];
const int colOff[] = {-1, 0, 1, 0};
const int rowOff[] = {0, -1, 0, 1};

double clampScore(double s) {
  if (s > 500) return 500;
  return s < -500 ? -500 : s;
}

int randomTurn(int r, int c, int dir) {
  int n = 0, bag[4];
  for (int t = 0; t < 4; t++) {
    if (dir == (t + 2) % 4 || BLOCKED(r + rowOff[t], c + colOff[t])) continue;
    if (t == dir) bag[n++] = t;
    bag[n++] = t;
  }
  return n > 0 ? bag[rand() % n] : -1;
}

double expectation(int first) {
  double peak = -1e9, total = 0;
  int left = GAMES;
  while (left-- > 0) {
    gameNo++;
    Head h = {self.r, self.c, first};
    double factor = 1, points = 0;
    int step = 0;
    do {
      h.c += colOff[h.dir];
      h.r += rowOff[h.dir];
      int v = cell[h.r][h.c];
      if (!(v >= 0 || v <= -100 || visitedIn[h.r][h.c] == gameNo)) points += factor * -v;
      factor *= DECAY;
      visitedIn[h.r][h.c] = gameNo;
      h.dir = randomTurn(h.r, h.c, h.dir);
      if (h.dir < 0) points -= factor * 25;
    } while (h.dir >= 0 && ++step < HORIZON);
    if (points > peak) peak = points;
    total += points;
  }
  return peak * 0.4 + total / GAMES;
}

void readBoard() {
  for (int r = 0; r < 30; r++) {
    for (int c = 0; c < 40; c++) {
      int v;
      scanf("%d", &v);
      cell[r][c] = v = v >= -10000 ? v : -v / 10;
      if (v <= 0 || v >= 100000) continue;
      if (v / 10 != MY_HEAD) rival[rivalCount++] = {r, c, v % 10};
      else self = {r, c, v % 10};
    }
  }
}

int main() {
  readBoard();
  srand(time(NULL));
  int reply = 4, dir = -1;
  double lead = -1e18;
  while (++dir < 4) {
    int c = self.c + colOff[dir], r = self.r + rowOff[dir];
    if (!BLOCKED(r, c) && self.dir != (dir + 2) % 4) {
      double worth = expectation(dir);
      for (int i = 0; i < rivalCount; i++) {
        for (int t = 0; t < 4; t++) {
          if (rival[i].c + colOff[t] != c || rival[i].r + rowOff[t] != r) continue;
          if (t != rival[i].dir) worth -= 12;
          else worth -= 30;
        }
      }
      if (verbose) fprintf(stderr, "%f\n", clampScore(worth));
      if (worth >= lead) {
        reply = dir;
        lead = worth;
      }
    }
  }
  printf("%d\n", reply);
}
