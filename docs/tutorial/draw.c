#include <stdio.h>
#include <stdlib.h>

#define ROWS 30
#define COLUMNS 40
#define DEADLY -1000

const int row_step[4] = {0, -1, 0, 1};
const int column_step[4] = {-1, 0, 1, 0};

int map[ROWS][COLUMNS];
int my_head, my_body;
int head_row, head_column, heading;

void read_id(void) {
  const char* id = getenv("SNAKEPIT_ID");
  if (id == NULL) id = "1234567890";
  my_head = (id[3] - '0') * 1000 + atoi(id + 7);
  my_body = ((id[2] - '0') * 100 + (id[3] - '0') * 10 + (id[4] - '0')) * 10000 + atoi(id + 6);
}

void read_map(void) {
  for (int row = 0; row < ROWS; row++) {
    for (int column = 0; column < COLUMNS; column++) {
      scanf("%d", &map[row][column]);
      if (map[row][column] > 0 && map[row][column] / 10 == my_head) {
        head_row = row;
        head_column = column;
        heading = map[row][column] % 10;
      }
    }
  }
}

int on_board(int row, int column) {
  return row >= 0 && row < ROWS && column >= 0 && column < COLUMNS;
}

int worth(int cell) {
  return cell < 0 && cell > -100 ? -cell : 0;
}

double smell(int row, int column) {
  double sum = 0;
  for (int r = 0; r < ROWS; r++) {
    for (int c = 0; c < COLUMNS; c++) {
      if (map[r][c] < 0) sum += worth(map[r][c]) / (1.0 + abs(r - row) + abs(c - column));
    }
  }
  return sum;
}

int is_enemy(int cell) {
  if (cell > 0) return cell != my_body && cell / 10 != my_body && cell / 10 != my_head;
  return cell < -100 && cell != -10000;
}

int is_enemy_head(int cell) {
  return is_enemy(cell) && cell < 100000;
}

int is_free(int row, int column) {
  return on_board(row, column) && !is_enemy(map[row][column]);
}

int risk(int row, int column) {
  for (int move = 0; move < 4; move++) {
    int r = row + row_step[move], c = column + column_step[move];
    if (on_board(r, c) && is_enemy_head(map[r][c])) return 100;
  }
  return 0;
}

void forget_beans_near(int row, int column) {
  for (int r = 0; r < ROWS; r++) {
    for (int c = 0; c < COLUMNS; c++) {
      int their_steps = abs(r - row) + abs(c - column);
      int my_steps = abs(r - head_row) + abs(c - head_column);
      if (worth(map[r][c]) > 0 && their_steps < 5 && their_steps < my_steps) map[r][c] = 0;
    }
  }
}

void forget_lost_beans(void) {
  for (int row = 0; row < ROWS; row++) {
    for (int column = 0; column < COLUMNS; column++) {
      if (is_enemy_head(map[row][column])) forget_beans_near(row, column);
    }
  }
}

double explore(int row, int column, int last_move, int steps_left) {
  if (!is_free(row, column)) return DEADLY;
  int cell = map[row][column];
  if (steps_left == 1) return worth(cell);

  map[row][column] = 0;
  double best = DEADLY;
  for (int move = 0; move < 4; move++) {
    if (move == (last_move + 2) % 4) continue;
    double points = explore(row + row_step[move], column + column_step[move], move, steps_left - 1);
    if (points > best) best = points;
  }
  map[row][column] = cell;
  return worth(cell) + 0.9 * best;
}

double rate(int row, int column, int move) {
  if (!is_free(row, column)) return DEADLY;
  return explore(row, column, move, 8) + smell(row, column) - risk(row, column);
}

void draw(void) {
  fprintf(stderr, "@draw grid");
  for (int row = 0; row < ROWS; row++) {
    for (int column = 0; column < COLUMNS; column++) fprintf(stderr, " %.0f", smell(row, column));
  }
  fprintf(stderr, "\n");

  for (int row = 0; row < ROWS; row++) {
    for (int column = 0; column < COLUMNS; column++) {
      if (risk(row, column) > 0) fprintf(stderr, "@draw cell %d %d purple\n", row, column);
      int steps = abs(row - head_row) + abs(column - head_column);
      if (worth(map[row][column]) > 0 && steps <= 8) {
        fprintf(stderr, "@draw path %d %d %d %d yellow\n", head_row, head_column, row, column);
      }
    }
  }
}

int main(void) {
  read_id();
  read_map();
  forget_lost_beans();
  draw();
  int best_move = heading;
  double best_rating = DEADLY;
  for (int move = 0; move < 4; move++) {
    if (move == (heading + 2) % 4) continue;
    double rating = rate(head_row + row_step[move], head_column + column_step[move], move);
    fprintf(stderr, "move %d: %.2f\n", move, rating);
    if (rating > best_rating) {
      best_rating = rating;
      best_move = move;
    }
  }
  printf("%d\n", best_move);
  return 0;
}
