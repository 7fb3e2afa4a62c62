/* A first-year's bot: it reads the board, picks a bean and steps toward it. SIGHT, GREED and
   CAUTION make a class of different ones. With TIMED it logs its own time in nanoseconds, and with
   WHIM it sometimes takes a step by lot that no seed decides. With THINK_MS it is that slow. */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

int map[30][40];
int down[4] = {0, -1, 0, 1}, right[4] = {-1, 0, 1, 0};

static long nanoseconds(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000000000L + now.tv_nsec;
}

static int is_open(int row, int column, int body) {
  if (row < 0 || row >= 30 || column < 0 || column >= 40) return 0;
  int number = map[row][column];
  return (number <= 0 && number >= -10000) || number == body || number / 10 == body;
}

int main(void) {
  long start = nanoseconds();
  long id = atol(getenv("SNAKEPIT_ID"));
  int head = id / 1000000 % 10 * 1000 + id % 1000, body = id / 100000 % 1000 * 10000 + id % 10000;
  int row = 0, column = 0, heading = 0, beans = 0, bean[1200];
  for (int at = 0; at < 1200; at++) {
    int* cell = &map[at / 40][at % 40];
    scanf("%d", cell);
    if (*cell < 0 && *cell > -100) bean[beans++] = at;
    if (*cell / 10 == head) row = at / 40, column = at % 40, heading = *cell % 10;
  }
  int target = 15 * 40 + 20, best = -1000;
  for (int index = 0; index < beans; index++) {
    int at = bean[index], steps = abs(at / 40 - row) + abs(at % 40 - column);
    int appeal = -map[at / 40][at % 40] * GREED - 4 * steps;
    if (steps <= SIGHT && appeal > best) best = appeal, target = at;
  }
  int move = heading, least = 1000;
  for (int turn = 0; turn < 4; turn++) {
    int r = row + down[turn], c = column + right[turn];
    if (turn == (heading ^ 2) || !is_open(r, c, body)) continue;
    int cost = abs(target / 40 - r) + abs(target % 40 - c);
    for (int side = 0; side < 4; side++)
      cost += !is_open(r + down[side], c + right[side], body) * CAUTION;
#ifdef WHIM
    cost += (unsigned long)(start + turn) * 0x9E3779B97F4A7C15UL >> 60 == 0 ? 3 : 0;
#endif
    if (cost < least) least = cost, move = turn;
  }
#ifdef THINK_MS
  while (nanoseconds() - start < THINK_MS * 1000000L) continue;
#endif
  printf("%d", move);
#ifdef TIMED
  fprintf(stderr, "%ld", nanoseconds() - start);
#endif
  return 0;
}
