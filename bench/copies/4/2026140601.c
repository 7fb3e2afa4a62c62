/* demo.c: a bot that never hits a wall. It finds its own head, and goes to the nearest bean. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define MY_ID "2026140601" /* Put your own ID here. */

#define ROWS 30
#define COLUMNS 40

/* How one step changes the row and the column: left, up, right, down. */
const int row_step[4] = {0, -1, 0, 1};
const int column_step[4] = {-1, 0, 1, 0};

int board[ROWS][COLUMNS];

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
      }
      board[row][column] = cell;
    }
  }

  // nearest bean, the bigger one if two are the same
  int bean_row = 15, bean_column = 20, nearest = 999, size = 0;
  for (int i = 0; i < ROWS; i++) {
    for (int j = 0; j < COLUMNS; j++) {
      if (board[i][j] < 0 && board[i][j] > -100) {
        int d = abs(i - head_row) + abs(j - head_column);
        if (d < nearest || (d == nearest && -board[i][j] > size)) {
          nearest = d;
          size = -board[i][j];
          bean_row = i;
          bean_column = j;
        }
      }
    }
  }

  /* Collect the moves that stay on the board. A snake cannot turn back, so leave that one out. */
  int choices[4], count = 0;
  for (int move = 0; move < 4; move++) {
    int row = head_row + row_step[move];
    int column = head_column + column_step[move];
    int turns_back = move == (heading + 2) % 4;
    if (!turns_back && row >= 0 && row < ROWS && column >= 0 && column < COLUMNS) {
      if (board[row][column] <= 0) choices[count++] = move;
    }
  }
  if (count == 0) {
    printf("4\n"); // help!!
    return 0;
  }

  int want1 = -1, want2 = -1;
  if (bean_column < head_column) want1 = 0;
  else if (bean_column > head_column) want1 = 2;
  if (bean_row < head_row) want2 = 1;
  else if (bean_row > head_row) want2 = 3;
  if (abs(bean_row - head_row) > abs(bean_column - head_column)) { // long side first
    int t = want1;
    want1 = want2;
    want2 = t;
  }

  int answer = choices[0];
  for (int i = 0; i < count; i++)
    if (choices[i] == want2) answer = want2;
  for (int i = 0; i < count; i++)
    if (choices[i] == want1) answer = want1;
  printf("%d\n", answer);
  return 0;
}
