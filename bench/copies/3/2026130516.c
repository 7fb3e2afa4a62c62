// Snake bot for the course contest.
#include <stdio.h>
#include <stdlib.h>

#define MY_ID "2026130516"

struct square {
  int code;
  int threat;  // steps that the closest opponent needs
  int steps;   // steps that I need, 0 if out of reach
  int opening;
} sq[30][40];

const int dy[4] = {0, -1, 0, 1};
const int dx[4] = {-1, 0, 1, 0};

int valid(int y, int x) { return 0 <= y && y <= 29 && 0 <= x && x <= 39; }

void opponent_at(int oy, int ox) {
  for (int y = 0; y < 30; y++)
    for (int x = 0; x < 40; x++)
      if (abs(y - oy) + abs(x - ox) < sq[y][x].threat) sq[y][x].threat = abs(y - oy) + abs(x - ox);
}

int main(void) {
  const int tag = 6000 + atoi(MY_ID + 7), skin = 2610000 + atoi(MY_ID + 6);
  int y0 = 0, x0 = 0, look = 0, cover = 0, bag = 0;

  for (int y = 0; y < 30; y++)
    for (int x = 0; x < 40; x++) {
      scanf("%d", &sq[y][x].code);
      sq[y][x].threat = 99;
    }
  for (int y = 0; y < 30; y++)
    for (int x = 0; x < 40; x++) {
      int raw = sq[y][x].code, n = raw < -10000 ? raw / -10 : raw;
      if (n / 10 == skin) bag = n % 10;
      sq[y][x].code = n == skin || n / 10 == skin ? 0 : n;
      if (n < 1 || n > 99999) continue;
      if (n / 10 != tag) opponent_at(y, x);
      else y0 = y, x0 = x, look = n % 10, cover = raw < 0 ? -raw % 10 : 0;
    }

  // Grow the reachable area one layer at a time.
  static int layer[2][1200][2];
  int size = 1;
  layer[0][0][0] = y0;
  layer[0][0][1] = x0;
  for (int t = 1; size > 0; t++) {
    int grown = 0;
    for (int i = 0; i < size * 4; i++) {
      int *from = layer[(t - 1) % 2][i / 4], d = (look + i) % 4;
      int y = from[0] + dy[d], x = from[1] + dx[d];
      if (!valid(y, x) || sq[y][x].steps || (y == y0 && x == x0) || (t == 1 && i == 2)) continue;
      if (t > cover && (sq[y][x].code > 0 || (t == 1 && sq[y][x].threat < 2))) continue;
      sq[y][x].steps = t;
      sq[y][x].opening = t == 1 ? d : sq[from[0]][from[1]].opening;
      layer[t % 2][grown][0] = y;
      layer[t % 2][grown++][1] = x;
    }
    size = grown;
  }

  // What to say if nothing can be reached.
  int say = look;
  for (int d = 3; d >= 0; d--)
    if (d != (look + 2) % 4 && valid(y0 + dy[d], x0 + dx[d]) && sq[y0 + dy[d]][x0 + dx[d]].code < 1) say = d;
  if (bag) say = 4;

  double appeal = -1;
  for (int y = 0; y < 30; y++)
    for (int x = 0; x < 40; x++) {
      struct square s = sq[y][x];
      double a = 0;
      switch (s.code) {
        case -100: a = 3; break;
        case -10000: a = bag >= 2 ? 8 : 35; break;
        default: if (s.code < 0) a = -10 * s.code;
      }
      a = a / (1 + s.steps) * (s.steps > s.threat ? 0.35 : 1);
      if (s.steps && a > appeal) appeal = a, say = s.opening;
    }
  printf("%d\n", say);
  return 0;
}
