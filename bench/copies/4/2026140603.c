/* Snake homework: breadth first search */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MY_ID "2026140603" /* Put your own ID here. */

#define ROWS 30
#define COLUMNS 40

/* How one step changes the row and the column: left, up, right, down. */
const int row_step[4] = {0, -1, 0, 1};
const int column_step[4] = {-1, 0, 1, 0};

typedef struct {
  int r, c;
  int steps;
  int first; /* the move this path started with */
} Node;

int grid[ROWS][COLUMNS];
char closed[ROWS][COLUMNS];
Node queue[ROWS * COLUMNS + 4];
int front, rear;

int inside(int r, int c) { return r >= 0 && r < ROWS && c >= 0 && c < COLUMNS; }

void push(int r, int c, int steps, int first) {
  if (!inside(r, c) || closed[r][c]) return;
  closed[r][c] = 1;
  Node n = {r, c, steps, first};
  queue[rear++] = n;
}

/* careful = also keep out of the cells that another head can reach */
void close_cells(int my_head, int careful) {
  memset(closed, 0, sizeof closed);
  for (int r = 0; r < ROWS; r++) {
    for (int c = 0; c < COLUMNS; c++) {
      if (grid[r][c] <= 0) continue;
      closed[r][c] = 1;
      if (careful && grid[r][c] <= 99993 && grid[r][c] / 10 != my_head) {
        for (int k = 0; k < 4; k++)
          if (inside(r + row_step[k], c + column_step[k])) closed[r + row_step[k]][c + column_step[k]] = 1;
      }
    }
  }
}

int bfs(int r0, int c0, int heading) {
  front = rear = 0;
  for (int k = 0; k < 4; k++)
    if (k != (heading + 2) % 4) push(r0 + row_step[k], c0 + column_step[k], 1, k);

  int result = -1;
  double best = 0;
  while (front < rear) {
    Node n = queue[front++];
    int v = grid[n.r][n.c];
    if (v < 0 && v != -100) {
      double rate = (v == -10000 ? 2.5 : -v) / (n.steps + 0.5);
      if (rate > best) {
        best = rate;
        result = n.first;
      }
    }
    for (int k = 0; k < 4; k++) push(n.r + row_step[k], n.c + column_step[k], n.steps + 1, n.first);
  }
  /* no food: head for the farthest cell */
  if (result < 0 && rear > 0) result = queue[rear - 1].first;
  return result;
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
      grid[row][column] = cell;
      if (cell > 0 && cell / 10 == my_head) {
        head_row = row;
        head_column = column;
        heading = cell % 10;
      }
    }
  }

  int move = -1;
  for (int careful = 1; careful >= 0 && move < 0; careful--) {
    close_cells(my_head, careful);
    move = bfs(head_row, head_column, heading);
  }
  if (move < 0) {
    move = heading;
    if (!inside(head_row + row_step[move], head_column + column_step[move])) move = (move + 1) % 4;
  }
  printf("%d\n", move);
  return 0;
}
