/* My snake: go to the nearest bean, and do not hit anything. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define MY_ID "2026130401" /* Put your own ID here. */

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
  int my_head = (id[3] - '0') * 1000 + atoi(id + 7); /* 9404 */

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

  /* find the nearest bean */
  int food_row = 15, food_column = 20, nearest = 9999;
  for (int row = 0; row < ROWS; row++) {
    for (int column = 0; column < COLUMNS; column++) {
      if (board[row][column] < 0 && board[row][column] > -100) {
        int distance = abs(row - head_row) + abs(column - head_column);
        if (distance < nearest) {
          nearest = distance;
          food_row = row;
          food_column = column;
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

  if (count == 0) { /* no way to go!! */
    printf("4\n");
    return 0;
  }

  int answer = choices[0];
  nearest = 9999;
  for (int i = 0; i < count; i++) {
    int distance = abs(head_row + row_step[choices[i]] - food_row) +
                   abs(head_column + column_step[choices[i]] - food_column);
    if (distance < nearest) {
      nearest = distance;
      answer = choices[i];
    }
  }
  printf("%d\n", answer);
  return 0;
}
