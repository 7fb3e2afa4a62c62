/* my snake: go to the nearest bean */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define MY_ID "2026120201" /* Put your own ID here. */

#define ROWS 30
#define COLUMNS 40

/* How one step changes the row and the column: left, up, right, down. */
const int row_step[4] = {0, -1, 0, 1};
const int column_step[4] = {-1, 0, 1, 0};

int map[ROWS][COLUMNS];

int can_go(int row, int column) {
  if (row < 0 || row >= ROWS || column < 0 || column >= COLUMNS) return 0;
  if (map[row][column] > 0) return 0;
  return 1;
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
      }
      map[row][column] = cell;
    }
  }

  // find the nearest bean
  int bean_row = 15, bean_column = 20, nearest = 999;
  for (int i = 0; i < ROWS; i++) {
    for (int j = 0; j < COLUMNS; j++) {
      if (map[i][j] < 0 && map[i][j] > -100) {
        int d = abs(i - head_row) + abs(j - head_column);
        if (d < nearest) {
          nearest = d;
          bean_row = i;
          bean_column = j;
        }
      }
    }
  }

  int answer = -1;
  if (bean_column < head_column && heading != 2 && can_go(head_row, head_column - 1))
    answer = 0;
  else if (bean_column > head_column && heading != 0 && can_go(head_row, head_column + 1))
    answer = 2;
  else if (bean_row < head_row && heading != 3 && can_go(head_row - 1, head_column))
    answer = 1;
  else if (bean_row > head_row && heading != 1 && can_go(head_row + 1, head_column))
    answer = 3;

  // blocked, so go anywhere
  if (answer == -1) {
    int choices[4], count = 0;
    for (int move = 0; move < 4; move++) {
      int row = head_row + row_step[move];
      int column = head_column + column_step[move];
      int turns_back = move == (heading + 2) % 4;
      if (!turns_back && can_go(row, column)) {
        choices[count++] = move;
      }
    }
    srand(time(NULL));
    if (count == 0)
      answer = 4;
    else
      answer = choices[rand() % count];
  }
  printf("%d\n", answer);
  return 0;
}
