/* Every food pulls the snake like gravity, and enemy heads push it away. */
#include <stdio.h>
#include <stdlib.h>

#define MY_ID "2026130404"

#define ROWS 30
#define COLUMNS 40

/* How one step changes the row and the column: left, up, right, down. */
const int row_step[4] = {0, -1, 0, 1};
const int column_step[4] = {-1, 0, 1, 0};

typedef struct {
  int row, column;
  double mass;
} Planet;

Planet planets[ROWS * COLUMNS];
int planet_count = 0;
char solid[ROWS][COLUMNS];

void add_planet(int row, int column, double mass) {
  planets[planet_count].row = row;
  planets[planet_count].column = column;
  planets[planet_count].mass = mass;
  planet_count++;
}

double gravity(int row, int column) {
  double sum = 0;
  for (int i = 0; i < planet_count; i++) {
    double r = abs(planets[i].row - row) + abs(planets[i].column - column) + 0.5;
    if (planets[i].mass > 0)
      sum += planets[i].mass / (r * r);
    else if (r < 4)
      sum += planets[i].mass / (r * r * r);
  }
  return sum;
}

int is_open(int row, int column) {
  return row >= 0 && row < ROWS && column >= 0 && column < COLUMNS && !solid[row][column];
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
      } else if (cell == -10000) {
        add_planet(row, column, 1.5);
      } else if (cell == -100) {
        add_planet(row, column, 0.2);
      } else if (cell < 0) {
        add_planet(row, column, -cell);
      } else if (cell > 0 && cell != 2610404) {
        solid[row][column] = 1;
        if (cell < 100000) add_planet(row, column, -90);
      }
    }
  }

  int best_move = 4;
  double best = -1e9;
  for (int move = 0; move < 4; move++) {
    int row = head_row + row_step[move];
    int column = head_column + column_step[move];
    int turns_back = move == (heading + 2) % 4;
    if (turns_back || !is_open(row, column)) continue;

    double g = gravity(row, column);
    int exits = 0;
    for (int next = 0; next < 4; next++)
      if (next != (move + 2) % 4) exits += is_open(row + row_step[next], column + column_step[next]);
    if (exits == 0) g -= 500; /* dead end */
    if (g > best) {
      best = g;
      best_move = move;
    }
  }

  printf("%d\n", best_move);
  return 0;
}
