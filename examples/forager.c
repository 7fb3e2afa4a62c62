/* forager.c: finds the nearest food by breadth-first search, and raises a shield when in danger.
 *
 * What the 1200 numbers mean, for the ID 2019101404:
 *
 *     0         empty              1911404    body: the ID's 3rd to 5th digits, its last 4 digits
 *     -1 to -10 a bean, by worth   19114043   neck: the body's number, then the shields in stock
 *     -100      a growth bean      94042      head: the 4th digit, the last 3 digits, the heading
 *     -10000    a shield           -940422    shielded head: minus the head, then the ticks left
 *
 * Ideas to make it better: go for the beans worth most, leave food that another head is closer to,
 * and do not walk into dead ends.
 */
#include <stdio.h>
#include <stdlib.h>

#define MY_ID "2019101404" /* Put your own ID here. */

#define ROWS 30
#define COLUMNS 40
#define SHIELD 4

/* How one step changes the row and the column: left, up, right, down. */
const int row_step[4] = {0, -1, 0, 1};
const int column_step[4] = {-1, 0, 1, 0};

/* Global variables start at 0 on every tick. */
int food[ROWS][COLUMNS];   /* 1 where there is something to eat */
int enemy[ROWS][COLUMNS];  /* 1 where another snake is. Our own body is harmless. */
int danger[ROWS][COLUMNS]; /* 1 where another head can be after this tick */
int head_row, head_column, heading, shields, shield_ticks;

int on_board(int row, int column) {
  return row >= 0 && row < ROWS && column >= 0 && column < COLUMNS;
}

void mark_danger_around(int row, int column) {
  for (int move = 0; move < 4; move++) {
    int next_row = row + row_step[move], next_column = column + column_step[move];
    if (on_board(next_row, next_column)) danger[next_row][next_column] = 1;
  }
}

void read_map(const char* id) {
  int my_head = (id[3] - '0') * 1000 + atoi(id + 7);
  int my_body = ((id[2] - '0') * 100 + (id[3] - '0') * 10 + (id[4] - '0')) * 10000 + atoi(id + 6);

  for (int row = 0; row < ROWS; row++) {
    for (int column = 0; column < COLUMNS; column++) {
      int cell, ticks = 0;
      scanf("%d", &cell);
      if (cell < -100 && cell != -10000) { /* A shielded head: take the last digit off. */
        ticks = -cell % 10;
        cell = -cell / 10;
      }

      if (cell < 0) {
        food[row][column] = 1;
      } else if (cell == 0 || cell == my_body) {
        /* Free to walk on. */
      } else if (cell / 10 == my_head) {
        head_row = row;
        head_column = column;
        heading = cell % 10;
        shield_ticks = ticks;
      } else if (cell / 10 == my_body) {
        shields = cell % 10;
      } else {
        enemy[row][column] = 1;
        if (cell < 100000) mark_danger_around(row, column); /* Heads have at most five digits. */
      }
    }
  }
}

/* 0: sure death. 1: another head may go there too. 2: safe. */
int safety(int move) {
  int row = head_row + row_step[move], column = head_column + column_step[move];
  if (move == (heading + 2) % 4 || !on_board(row, column)) return 0; /* We cannot turn back. */
  if (enemy[row][column]) return shield_ticks > 0 ? 1 : 0;
  return danger[row][column] && shield_ticks == 0 ? 1 : 2;
}

/* Breadth-first search visits the cells one step away, then those two steps away, and so on. So the
 * first food that it meets is the nearest. Returns the first move on the way there, or -1. */
int move_toward_food(void) {
  struct Visit {
    int row, column, first_move;
  } queue[ROWS * COLUMNS];
  static int seen[ROWS][COLUMNS];
  int front = 0, back = 0;

  queue[back++] = (struct Visit){head_row, head_column, -1};
  seen[head_row][head_column] = 1;
  while (front < back) {
    struct Visit here = queue[front++];
    if (food[here.row][here.column]) return here.first_move;
    for (int move = 0; move < 4; move++) {
      int row = here.row + row_step[move], column = here.column + column_step[move];
      int at_head = here.first_move < 0;
      if (at_head && safety(move) < 2) continue;
      if (!on_board(row, column) || enemy[row][column] || seen[row][column]) continue;
      seen[row][column] = 1;
      queue[back++] = (struct Visit){row, column, at_head ? move : here.first_move};
    }
  }
  return -1;
}

int main(void) {
  /* snakepit tells each bot its ID. Elsewhere, the one written above is used. */
  const char* id = getenv("SNAKEPIT_ID");
  read_map(id != NULL ? id : MY_ID);

  int answer = move_toward_food();
  if (answer < 0) { /* No food in reach: take the safest move, or the shield if none is safe. */
    answer = heading;
    for (int move = 0; move < 4; move++) {
      if (safety(move) > safety(answer)) answer = move;
    }
    if (safety(answer) < 2 && shields > 0) {
      fprintf(stderr, "In danger at row %d, column %d: shield up\n", head_row, head_column);
      answer = SHIELD;
    }
  }
  printf("%d\n", answer);
  return 0;
}
