#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define MY_ID "2026110009" /* Put your own ID here. */

#define ROWS 30
#define COLUMNS 40
#define INF 999

/* How one step changes the row and the column: left, up, right, down. */
const int row_step[4] = {0, -1, 0, 1};
const int column_step[4] = {-1, 0, 1, 0};

int field[ROWS][COLUMNS];
int steps[ROWS][COLUMNS];  // 每一格到最近的食物要几步
int qr[ROWS * COLUMNS], qc[ROWS * COLUMNS];

int Free(int r, int c) {
  if (r < 0 || r >= ROWS) return 0;
  if (c < 0 || c >= COLUMNS) return 0;
  return field[r][c] <= 0;
}

// 从所有食物同时出发 bfs
void Spread() {
  int n = 0;
  for (int r = 0; r < ROWS; r++)
    for (int c = 0; c < COLUMNS; c++) {
      steps[r][c] = INF;
      if (field[r][c] < 0) {
        steps[r][c] = 0;
        qr[n] = r;
        qc[n++] = c;
      }
    }
  for (int i = 0; i < n; i++)
    for (int k = 0; k < 4; k++) {
      int r = qr[i] + row_step[k], c = qc[i] + column_step[k];
      if (Free(r, c) && steps[r][c] == INF) {
        steps[r][c] = steps[qr[i]][qc[i]] + 1;
        qr[n] = r;
        qc[n++] = c;
      }
    }
}

int Exits(int r, int c) {
  return Free(r - 1, c) + Free(r + 1, c) + Free(r, c - 1) + Free(r, c + 1);
}

int main(void) {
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
      }
      field[row][column] = cell;
    }
  }
  Spread();

  int choices[4], count = 0, low = 5 * INF;
  for (int move = 0; move < 4; move++) {
    int row = head_row + row_step[move];
    int column = head_column + column_step[move];
    if (move == (heading + 2) % 4 || !Free(row, column)) continue;
    int cost = steps[row][column];
    if (Exits(row, column) == 0) cost += 2 * INF;  // 死胡同
    else if (Exits(row, column) == 1) cost += 2;
    if (cost < low) {
      low = cost;
      count = 0;
    }
    if (cost == low) choices[count++] = move;
  }

  // 一样好的随机选一个
  srand(time(NULL));
  if (count == 0)
    printf("4\n");
  else
    printf("%d\n", choices[rand() % count]);
  return 0;
}
