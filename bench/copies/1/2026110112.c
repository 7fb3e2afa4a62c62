#include <stdio.h>

#define SQ(v) ((v) * (v))
#define RANGE 6
#define BONUS 15
#define BETWEEN(v, lo, hi) ((lo) <= (v) && (v) <= (hi))

struct { int spare, way, row, col; } snake;
int vote[4] = {1, 1, 1, 1}; // W N E S
int pit[30][40];
int lastMove = -1;

int isSafe(int row, int col) {
  if (row != -1 && row != 30 && col != -1 && col != 40) {
    int v = pit[row][col];
    return v >= -10000 && (v <= 0 || v == 2610112);
  }
  return 0;
}

int average(void) { return (vote[0] + vote[1] + vote[2] + vote[3]) / 4; }

void addBean(int row, int col) {
  int gain = -pit[row][col] * 720 / (SQ(col - snake.col) + SQ(row - snake.row));
  if (row != snake.row) vote[row > snake.row ? 3 : 1] += gain;
  if (col != snake.col) vote[col > snake.col ? 2 : 0] += gain;
}

int decide(void) {
  if (vote[0] + vote[2] + vote[1] + vote[3] != 0) {
    if (!(vote[1] < vote[3] || vote[1] < vote[0] || vote[1] < vote[2])) return 1;
    if (!(vote[3] < vote[0] || vote[3] < vote[2])) return 3;
    return vote[0] < vote[2] ? 2 : 0;
  }
  return snake.spare <= 0 ? snake.way : 4;
}

int main() {
  int n = 0, v;
  while (n < 1200) {
    scanf("%d", &v);
    if (BETWEEN(v, 26101120, 26101129)) {
      snake.spare = v - 26101120;
    } else if (BETWEEN(v, -611239, -611200)) {
      snake.way = (-v - 611200) / 10;
      snake.row = n / 40;
      snake.col = n % 40;
    } else if (BETWEEN(v, 61120, 61123)) {
      snake.way = v - 61120;
      snake.row = n / 40;
      snake.col = n % 40;
    }
    pit[n / 40][n % 40] = v;
    n++;
  }

  // stay away from the border
  if (snake.row >= 25) vote[1] += BONUS;
  else if (snake.row <= 4) vote[3] += BONUS;
  if (snake.col >= 30) vote[0] += BONUS;
  else if (snake.col <= 9) vote[2] += BONUS;

  int row = snake.row - RANGE;
  while (row <= snake.row + RANGE) {
    int col = snake.col - RANGE;
    while (col <= snake.col + RANGE) {
      if (BETWEEN(row, 0, 29) && BETWEEN(col, 0, 39) && BETWEEN(pit[row][col], -10, -1))
        addBean(row, col);
      col++;
    }
    row++;
  }
  if (lastMove >= 0) vote[lastMove] += average();

  if (!isSafe(snake.row + 1, snake.col)) vote[3] = 0;
  if (!isSafe(snake.row - 1, snake.col)) vote[1] = 0;
  if (!isSafe(snake.row, snake.col + 1)) vote[2] = 0;
  if (!isSafe(snake.row, snake.col - 1)) vote[0] = 0;
  if (snake.way == 3) vote[1] = 0;
  else if (snake.way == 2) vote[0] = 0;
  else if (snake.way == 1) vote[3] = 0;
  else vote[2] = 0;

  printf("%d", decide());
  return 0;
}
