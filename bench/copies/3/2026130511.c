// Project 2

#include <stdio.h>
#include <stdlib.h>

#define WEST 0
#define NORTH 1
#define EAST 2
#define SOUTH 3

struct Bean {
  int x;
  int y;
  int key;
} beans[1200];

int total = 0;
int board[30][40];
int headX, headY, course;

int passable(int x, int y) {
  if (x < 0 || x > 39 || y < 0 || y > 29) return 0;
  return board[y][x] <= 0 || board[y][x] == 2610511;
}

// cheapest bean first
void bubble() {
  int a, b;
  struct Bean swap;
  for (a = 0; a < total - 1; a++) {
    for (b = 0; b < total - 1 - a; b++) {
      if (beans[b].key > beans[b + 1].key) {
        swap = beans[b];
        beans[b] = beans[b + 1];
        beans[b + 1] = swap;
      }
    }
  }
}

int walk(struct Bean *bean, int horizontal) {
  int x = headX, y = headY, opening = -1, way;
  while (x != bean->x || y != bean->y) {
    if ((horizontal && x != bean->x) || y == bean->y) {
      way = bean->x > x ? EAST : WEST;
      x += way - 1;
    } else {
      way = bean->y > y ? SOUTH : NORTH;
      y += way - 2;
    }
    if (!passable(x, y)) return -1;
    if (opening == -1) opening = way;
  }
  if (opening == (course + 2) % 4) return -1;
  return opening;
}

int main() {
  int a, b, value, output = -1;
  for (a = 0; a < 30; a++) {
    for (b = 0; b < 40; b++) {
      scanf("%d", &value);
      if (value / 100 == -6511) value = -value / 10;
      if (value / 10 == 6511) {
        headX = b;
        headY = a;
        course = value % 10;
      }
      board[a][b] = value < -10000 ? 1 : value;
    }
  }
  for (a = 0; a < 1200; a++) {
    value = board[a / 40][a % 40];
    if (value < 0 && value >= -10) {
      beans[total].x = a % 40;
      beans[total].y = a / 40;
      beans[total].key = 3 * (abs(beans[total].x - headX) + abs(beans[total].y - headY)) + 2 * value;
      total++;
    }
  }

  // decide
  bubble();
  for (a = 0; a < total && output == -1; a++) {
    output = walk(&beans[a], 1);
    if (output == -1) output = walk(&beans[a], 0);
  }
  if (output == -1) {
    if (course != SOUTH && passable(headX, headY - 1)) output = NORTH;
    else if (course != WEST && passable(headX + 1, headY)) output = EAST;
    else if (course != NORTH && passable(headX, headY + 1)) output = SOUTH;
    else if (course != EAST && passable(headX - 1, headY)) output = WEST;
    else output = 4;
  }
  printf("%d", output);
  return 0;
}
