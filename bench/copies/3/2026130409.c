#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define MY_ID "2026130409" /* Put your own ID here. */

#define ROWS 30
#define COLUMNS 40

const int row_step[4] = {0, -1, 0, 1};
const int column_step[4] = {-1, 0, 1, 0};

int world[ROWS][COLUMNS];
int seen[ROWS][COLUMNS];

int outside(int r, int c) { return r < 0 || c < 0 || r >= ROWS || c >= COLUMNS; }

// 数一数这边还有多少空位
int room(int r, int c) {
  if (outside(r, c) || seen[r][c] || world[r][c] > 0) return 0;
  seen[r][c] = 1;
  return 1 + room(r + 1, c) + room(r - 1, c) + room(r, c + 1) + room(r, c - 1);
}

// 一圈一圈往外找食物
int ring(int r, int c) {
  for (int radius = 0; radius < 25; radius++) {
    for (int dr = -radius; dr <= radius; dr++) {
      int dc = radius - abs(dr);
      if (!outside(r + dr, c + dc) && world[r + dr][c + dc] < 0) return radius;
      if (!outside(r + dr, c - dc) && world[r + dr][c - dc] < 0) return radius;
    }
  }
  return 25;
}

int main(void) {
  /* snakepit tells each bot its ID. Elsewhere, the one written above is used. */
  const char* id = getenv("SNAKEPIT_ID");
  if (id == NULL) id = MY_ID;
  int my_head = (id[3] - '0') * 1000 + atoi(id + 7);

  int head_row = 0, head_column = 0, heading = 0;
  for (int row = 0; row < ROWS; row++) {
    for (int column = 0; column < COLUMNS; column++) {
      int cell;
      scanf("%d", &cell);
      if (cell < -100 && cell != -10000) cell = -cell / 10; /* A shielded head: drop the shield. */
      if (cell > 0 && cell / 10 == my_head) {
        head_row = row;
        head_column = column;
        heading = cell % 10;
        cell = 1000000;  // 免得把自己当成敌人的头
      }
      world[row][column] = cell;
    }
  }

  srand(time(NULL));
  int score[4];
  for (int move = 0; move < 4; move++) {
    int row = head_row + row_step[move];
    int column = head_column + column_step[move];
    if (move == (heading + 2) % 4 || outside(row, column) || world[row][column] > 0) {
      score[move] = -9999;
      continue;
    }
    score[move] = 300 - 10 * ring(row, column);
    memset(seen, 0, sizeof(seen));
    int space = room(row, column);
    if (space < 18) score[move] -= (18 - space) * 40;
    for (int r = row - 1; r <= row + 1; r++)
      for (int c = column - 1; c <= column + 1; c++)
        if (!outside(r, c) && world[r][c] > 0 && world[r][c] < 100000) score[move] -= 120;
    if (row == 0 || row == ROWS - 1 || column == 0 || column == COLUMNS - 1) score[move] -= 4;
    score[move] += rand() % 6;  // 加点随机，防止绕圈
  }

  int k = 0;
  for (int move = 1; move < 4; move++)
    if (score[move] > score[k]) k = move;
  printf("%d\n", score[k] == -9999 ? 4 : k);
  return 0;
}
