/* Keeps to roomy places, and among those walks towards good beans. */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define MY_ID "2026140706" /* Put your own ID here. */

#define ROWS 30
#define COLUMNS 40
#define ENOUGH_ROOM 150

const int row_step[4] = {0, -1, 0, 1};
const int column_step[4] = {-1, 0, 1, 0};

typedef struct { int row, column, worth; } Item;
typedef struct { int room, hunger; } Option;

static bool taken[ROWS][COLUMNS];
static Item beans[ROWS * COLUMNS], heads[32];
static int bean_count, head_count;

static bool open_cell(int row, int column) {
  return row >= 0 && row < ROWS && column >= 0 && column < COLUMNS && !taken[row][column];
}

static int steps_to(const Item* item, int row, int column) {
  return abs(item->row - row) + abs(item->column - column);
}

static Option examine(int row, int column) {
  Option option = {0, 200};
  if (!open_cell(row, column)) return option;

  bool seen[ROWS][COLUMNS] = {{false}};
  Item stack[ROWS * COLUMNS];
  int height = 0;
  stack[height++] = (Item){row, column, 0};
  seen[row][column] = true;
  while (height > 0 && option.room < ENOUGH_ROOM) {
    Item top = stack[--height];
    option.room += 1;
    for (int side = 0; side < 4; side++) {
      Item next = {top.row + row_step[side], top.column + column_step[side], 0};
      if (open_cell(next.row, next.column) && !seen[next.row][next.column]) {
        seen[next.row][next.column] = true;
        stack[height++] = next;
      }
    }
  }
  for (const Item* h = heads; h < heads + head_count; h++) {
    if (steps_to(h, row, column) == 1) option.room = 1 + (option.room >> 2);
  }
  for (const Item* b = beans; b < beans + bean_count; b++) {
    int effort = steps_to(b, row, column) * 2 - b->worth;
    option.hunger = effort < option.hunger ? effort : option.hunger;
  }
  return option;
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
      if (cell < -100 && cell != -10000) cell = -cell / 10;
      taken[row][column] = cell > 0;
      if (cell > 0 && cell / 10 == my_head) {
        head_row = row;
        head_column = column;
        heading = cell % 10;
      } else if (cell > 0 && cell <= 99999) {
        heads[head_count++] = (Item){row, column, 0};
      } else if (cell < 0 && cell > -11) {
        beans[bean_count++] = (Item){row, column, -cell};
      }
    }
  }

  Option options[4] = {{0}};
  int widest = 0;
  for (int move = 0; move < 4; move++) {
    if (move != (heading + 2) % 4) options[move] = examine(head_row + row_step[move], head_column + column_step[move]);
    if (widest < options[move].room) widest = options[move].room;
  }
  int chosen = 4, least = 1000;
  for (int move = 0; widest > 0 && move < 4; move++) {
    if (10 * options[move].room < 7 * widest || options[move].hunger > least) continue;
    least = options[move].hunger;
    chosen = move;
  }
  printf("%d\n", chosen);
  return 0;
}
