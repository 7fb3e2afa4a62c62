/* Snake bot - rates the three possible cells */
#include <stdlib.h>
#include <stdio.h>
#include <math.h>

#define W 40
#define H 30
#define NUMBER "2026140704"

int headCode;
int turnCount;
int area[H][W];
const int stepX[4] = {-1, 0, 1, 0};
const int stepY[4] = {0, -1, 0, 1};

int rate(int y, int x);
int isMe(int v);

double euclid(int y1, int x1, int y2, int x2) {
  return sqrt((y1 - y2) * (y1 - y2) + (x1 - x2) * (x1 - x2));
}

int main(void) {
  int stock = 0, dir = 0, px = 0, py = 0;
  int mode = 1;
  const char* sid = getenv("SNAKEPIT_ID");
  if (sid == NULL) sid = NUMBER;
  headCode = (sid[3] - '0') * 1000 + atoi(sid + 7);

  for (int y = 0; y < H; y++) {
    for (int x = 0; x < W; x++) {
      int v;
      scanf("%d", &v);
      if (v < -100 && v != -10000) v = -v / 10;
      area[y][x] = v;
      if (v / 10 == 2610704) stock = v % 10;
      if (v > 0 && v / 10 == headCode) {
        dir = v % 10;
        px = x;
        py = y;
      }
    }
  }
  if (mode == 2) {
    turnCount++;
    stock = 0;
  }

  int right = (dir + 1) % 4, left = (dir + 3) % 4;
  int sRight = rate(py + stepY[right], px + stepX[right]);
  int sLeft = rate(py + stepY[left], px + stepX[left]);
  int sAhead = rate(py + stepY[dir], px + stepX[dir]) + 3;
  int out = dir, high = sAhead;
  if (sLeft > high) {
    out = left;
    high = sLeft;
  }
  if (sRight > high) {
    out = right;
    high = sRight;
  }
  if (high < -1500 && stock > 0) out = 4; /* emergency */
  printf("%d\n", out);
  return 0;
}

int countShields(void) {
  int n = 0;
  for (int y = 0; y < H; y++)
    for (int x = 0; x < W; x++)
      if (area[y][x] == -10000) n++;
  return n;
}

int rate(int y, int x) {
  int u, w, total = 0;
  int bonus = 0;
  if (y < 0 || y >= H || x < 0 || x >= W) return -100000;
  if (area[y][x] > 0 && !isMe(area[y][x])) return -50000;
  /* prefer the middle */
  total -= (abs(y - 15) + abs(x - 20)) / 2;
  if (x == 0 || x == W - 1) total -= 15;
  if (y == 0 || y == H - 1) total -= 15;
  for (u = y - 6; u <= y + 6; u++) {
    for (w = x - 6; w <= x + 6; w++) {
      if (u < 0 || u >= H || w < 0 || w >= W) continue;
      int v = area[u][w];
      int far = abs(u - y) + abs(w - x);
      if (far > 50) bonus += 7;
      if (v == -10000) total += 150 / (far + 1);
      else if (v < 0 && v > -100) total += -v * 120 / (far * far + 1);
      else if (v > 0 && v < 100000 && v / 10 != headCode) {
        if (far == 1) total -= 3000;
        else if (far == 2) total -= 80;
      }
    }
  }
  return total;
}

int isMe(int v) { return v == 2610704 || v / 10 == 2610704; }
