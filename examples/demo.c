/* demo.c: a bot that never hits a wall. It finds its own head, and wanders about.
 *
 * A snake's cells are written with digits of its owner's ID. For 2019101404:
 *
 *     head             94042   the ID's 4th digit, its last 3 digits, the heading (2)
 *     shielded head  -940421   minus: the head's number, then the ticks of shield left (1)
 *
 * It does not look out for other snakes, or for food. forager.c does both.
 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define MY_ID "2019101404" /* Put your own ID here. */

#define ROWS 30
#define COLUMNS 40

/* How one step changes the row and the column: left, up, right, down. */
const int row_step[4] = {0, -1, 0, 1};
const int column_step[4] = {-1, 0, 1, 0};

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
    }
  }

  /* Collect the moves that stay on the board. A snake cannot turn back, so leave that one out. */
  int choices[4], count = 0;
  for (int move = 0; move < 4; move++) {
    int row = head_row + row_step[move];
    int column = head_column + column_step[move];
    int turns_back = move == (heading + 2) % 4;
    if (!turns_back && row >= 0 && row < ROWS && column >= 0 && column < COLUMNS) {
      choices[count++] = move;
    }
  }

  srand(time(NULL));
  printf("%d\n", choices[rand() % count]);
  return 0;
}
