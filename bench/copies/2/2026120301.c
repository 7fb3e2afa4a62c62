/* Snake AI: rate the three cells in front and choose the best one. */
#include <stdio.h>
#include <stdlib.h>

#define MY_ID "2026120301"
#define HEIGHT 30
#define WIDTH 40

const int DR[4] = {0, -1, 0, 1};
const int DC[4] = {-1, 0, 1, 0};
int field[HEIGHT][WIDTH];
int headNo, bodyNo;


int isEnemy(int item) {
  if (item <= 0) return 0;
  if (item == bodyNo || item / 10 == bodyNo || item / 10 == headNo) return 0;
  return 1;
}


/* higher is better */
int rate(int r, int c) {
  int points = 0, p, q;
  if (r < 0 || r > 29 || c < 0 || c > 39) return -100000;
  if (isEnemy(field[r][c])) return -50000;
  for (p = r - 5; p <= r + 5; p++) {
    for (q = c - 5; q <= c + 5; q++) {
      if (p < 0 || p > 29 || q < 0 || q > 39) continue;
      int gap = abs(p - r) + abs(q - c);
      int item = field[p][q];
      if (gap > 5) continue;
      if (item == -10000) points += 90 / (gap + 1);
      else if (item == -100) points += 12 / (gap + 1);
      else if (item < 0) points += -item * 60 / (gap + 1);
      else if (isEnemy(item) && item < 100000) {
        if (gap == 1) points -= 3000;
        if (gap == 2) points -= 150;
      }
    }
  }
  if (r == 0 || r == 29) points -= 25;
  if (c == 0 || c == 39) points -= 25;
  points -= abs(r - 15) + abs(c - 20);
  return points;
}

int main(void) {
  const char* id = getenv("SNAKEPIT_ID");
  if (id == NULL) id = MY_ID;
  headNo = (id[3] - '0') * 1000 + atoi(id + 7);
  bodyNo = (id[2] - '0') * 1000000 + (id[3] - '0') * 100000 + (id[4] - '0') * 10000 + atoi(id + 6);

  // load the field
  int hr = 0, hc = 0, facing = 0, shields = 0;
  for (int a = 0; a < HEIGHT; a++) {
    for (int b = 0; b < WIDTH; b++) {
      int num;
      scanf("%d", &num);
      if (num < -100 && num != -10000) num = -num / 10;
      if (num > 0 && num / 10 == headNo) {
        hr = a;
        hc = b;
        facing = num % 10;
      }
      if (num / 10 == bodyNo) shields = num % 10;
      field[a][b] = num;
    }
  }

  int bestPoints = -999999, result = facing;
  for (int way = 0; way < 4; way++) {
    if (way == (facing + 2) % 4) continue;
    int now = rate(hr + DR[way], hc + DC[way]);
    if (way == facing) now += 3;
    if (now > bestPoints) {
      bestPoints = now;
      result = way;
    }
  }
  // emergency
  if (bestPoints < -2000 && shields > 0) result = 4;
  printf("%d\n", result);
  return 0;
}
