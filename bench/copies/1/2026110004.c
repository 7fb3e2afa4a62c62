/* Based on demo.c. Every food "smells", and the snake follows the strongest smell. */
#include <stdio.h>
#include <stdlib.h>

#define MY_ID "2026110004"

#define ROWS 30
#define COLUMNS 40

/* How one step changes the row and the column: left, up, right, down. */
const int row_step[4] = {0, -1, 0, 1};
const int column_step[4] = {-1, 0, 1, 0};

int grid[ROWS][COLUMNS];
int my_head, my_body;

double food_value(int cell) {
  if (cell == -10000) return 2.5;
  if (cell == -100) return 0.2;
  return -cell;
}

int is_enemy(int cell) {
  return cell > 0 && cell != my_body && cell / 10 != my_body && cell / 10 != my_head;
}

double smell(int r, int c) {
  double total = 0;
  for (int i = 0; i < ROWS; i++) {
    for (int j = 0; j < COLUMNS; j++) {
      int cell = grid[i][j];
      int d = abs(i - r) + abs(j - c);
      if (cell < 0) {
        total += food_value(cell) * 10.0 / ((d + 1) * (d + 1));
      } else if (is_enemy(cell)) {
        if (d == 0) {
          total -= 5000;
        } else if (cell < 100000 && d == 1) {
          total -= 300; /* it could move there too */
        } else if (cell < 100000 && d <= 3) {
          total -= 4.0 / d;
        } else if (d == 1) {
          total -= 0.6;
        }
      }
    }
  }
  /* edges are a bit dangerous */
  if (r == 0 || r == ROWS - 1 || c == 0 || c == COLUMNS - 1) total -= 0.8;
  return total;
}

int main(void) {
  /* snakepit tells each bot its ID. Elsewhere, the one written above is used. */
  const char* id = getenv("SNAKEPIT_ID");
  if (id == NULL) id = MY_ID;
  my_head = (id[3] - '0') * 1000 + atoi(id + 7);
  my_body = (int)(atoll(id) / 100000 % 1000) * 10000 + atoi(id + 6);

  int head_row = 0, head_column = 0, heading = 0, shields = 0;
  for (int row = 0; row < ROWS; row++) {
    for (int column = 0; column < COLUMNS; column++) {
      int cell;
      scanf("%d", &cell);
      if (cell < -100 && cell != -10000) cell = -cell / 10; /* A shielded head: drop the shield. */
      grid[row][column] = cell;
      if (cell / 10 == my_body) shields = cell % 10;
      if (cell > 0 && cell / 10 == my_head) {
        head_row = row;
        head_column = column;
        heading = cell % 10;
      }
    }
  }

  int answer = heading;
  double strongest = -1e9;
  for (int move = 0; move < 4; move++) {
    int row = head_row + row_step[move];
    int column = head_column + column_step[move];
    int turns_back = move == (heading + 2) % 4;
    if (!turns_back && row >= 0 && row < ROWS && column >= 0 && column < COLUMNS) {
      double s = smell(row, column);
      if (s > strongest) {
        strongest = s;
        answer = move;
      }
    }
  }
  if (strongest < -150 && shields > 0) answer = 4;

  printf("%d\n", answer);
  return 0;
}
