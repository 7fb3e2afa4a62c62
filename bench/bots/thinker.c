/* A bot that thinks hard: it floods the board from each of 400 cells, for the richest region. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int map[30][40], appeal[30][40];
int down[4] = {0, -1, 0, 1}, right[4] = {-1, 0, 1, 0};

int is_open(int row, int column) {
  return row >= 0 && row < 30 && column >= 0 && column < 40 && map[row][column] <= 0;
}

int flood(int start) {
  int steps[30][40], queue[1200], first = 0, last = 0, sum = 0;
  memset(steps, 0, sizeof steps);
  steps[start / 40][start % 40] = 1;
  queue[last++] = start;
  while (first < last) {
    int row = queue[first] / 40, column = queue[first++] % 40;
    if (map[row][column] < 0 && map[row][column] > -100)
      sum -= 1000 * map[row][column] / steps[row][column];
    for (int turn = 0; turn < 4; turn++) {
      int r = row + down[turn], c = column + right[turn];
      if (!is_open(r, c) || steps[r][c]) continue;
      steps[r][c] = steps[row][column] + 1;
      queue[last++] = r * 40 + c;
    }
  }
  return sum;
}

int main(void) {
  long id = atol(getenv("SNAKEPIT_ID"));
  int head = id / 1000000 % 10 * 1000 + id % 1000, row = 0, column = 0, move = 0, best = -1;
  for (int at = 0; at < 1200; at++) {
    scanf("%d", &map[at / 40][at % 40]);
    if (map[at / 40][at % 40] / 10 == head) row = at / 40, column = at % 40;
  }
  for (int at = 0; at < 1200; at += 3) appeal[at / 40][at % 40] = flood(at);
  for (int turn = 0; turn < 4; turn++) {
    int r = row + down[turn], c = column + right[turn];
    int worth = is_open(r, c) ? flood(r * 40 + c) + appeal[r][c] / 100 : -1;
    if (worth > best) best = worth, move = turn;
  }
  printf("%d", move);
  return 0;
}
