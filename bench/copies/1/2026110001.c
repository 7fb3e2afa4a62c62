/* My snake: go to the nearest food and try not to hit anybody. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define MY_ID "2026110001" /* Put your own ID here. */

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

  /* find the closest bean */
  int food_row = 15, food_column = 20, closest = 9999;
  for (int row = 0; row < ROWS; row++) {
    for (int column = 0; column < COLUMNS; column++) {
      if (board[row][column] < 0 && board[row][column] > -100) {
        int distance = abs(row - head_row) + abs(column - head_column);
        if (distance < closest) {
          closest = distance;
          food_row = row;
          food_column = column;
        }
      }
    }
  }

  /* take the free move that gets closest to it */
  int best_move = -1, best_distance = 9999;
  for (int move = 0; move < 4; move++) {
    int row = head_row + row_step[move];
    int column = head_column + column_step[move];
    int turns_back = move == (heading + 2) % 4;
    if (!turns_back && row >= 0 && row < ROWS && column >= 0 && column < COLUMNS) {
      if (board[row][column] > 0) continue;
      int distance = abs(row - food_row) + abs(column - food_column);
      if (distance < best_distance) {
        best_distance = distance;
        best_move = move;
      }
    }
  }

  if (best_move == -1) best_move = 4; /* stuck, use the shield */
  printf("%d\n", best_move);
  return 0;
}
