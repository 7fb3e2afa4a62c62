/* Homework 3 - breadth first search to the closest food */
#include <stdio.h>
#include <stdlib.h>

#define MY_ID "2026120203" /* Put your own ID here. */

#define ROWS 30
#define COLUMNS 40

/* How one step changes the row and the column: left, up, right, down. */
const int row_step[4] = {0, -1, 0, 1};
const int column_step[4] = {-1, 0, 1, 0};

typedef struct {
  int row, column;
  int first; /* the first move of the path */
} Node;

int board[ROWS][COLUMNS];
int visited[ROWS][COLUMNS];
int risky[ROWS][COLUMNS];
Node queue[ROWS * COLUMNS];
int front, rear;

int inside(int row, int column) {
  return row >= 0 && row < ROWS && column >= 0 && column < COLUMNS;
}

void push(int row, int column, int first) {
  if (!inside(row, column) || visited[row][column] || board[row][column] > 0) return;
  visited[row][column] = 1;
  queue[rear].row = row;
  queue[rear].column = column;
  queue[rear].first = first;
  rear++;
}

/* Another head may step next to itself, so mark those cells. */
void mark_risky(int row, int column) {
  for (int k = 0; k < 4; k++) {
    int r = row + row_step[k], c = column + column_step[k];
    if (inside(r, c)) risky[r][c] = 1;
  }
}

int bfs(int row, int column, int heading, int careful) {
  for (int k = 0; k < 4; k++) {
    int r = row + row_step[k], c = column + column_step[k];
    if (k == (heading + 2) % 4 || !inside(r, c)) continue;
    if (careful && risky[r][c]) continue;
    push(r, c, k);
  }
  while (front < rear) {
    Node now = queue[front++];
    int here = board[now.row][now.column];
    if (here < 0 && here != -100) return now.first;
    for (int k = 0; k < 4; k++) push(now.row + row_step[k], now.column + column_step[k], now.first);
  }
  if (rear > 0) return queue[rear - 1].first; /* no food: head for the farthest cell */
  return -1;
}

int main(void) {
  /* snakepit tells each bot its ID. Elsewhere, the one written above is used. */
  const char* id = getenv("SNAKEPIT_ID");
  if (id == NULL) id = MY_ID;
  int my_head = (id[3] - '0') * 1000 + atoi(id + 7); /* 9404 */

  int head_row = 0, head_column = 0, heading = 0;
  for (int row = 0; row < ROWS; row++) {
    for (int column = 0; column < COLUMNS; column++) {
      int cell;
      scanf("%d", &cell);
      if (cell < -100 && cell != -10000) cell = -cell / 10; /* A shielded head: drop the shield. */
      board[row][column] = cell;
      if (cell > 0 && cell / 10 == my_head) {
        head_row = row;
        head_column = column;
        heading = cell % 10;
      } else if (cell > 0 && cell < 100000) {
        mark_risky(row, column);
      }
    }
  }

  int move = bfs(head_row, head_column, heading, 1);
  if (move < 0) move = bfs(head_row, head_column, heading, 0);
  if (move < 0) move = 4;
  printf("%d\n", move);
  return 0;
}
