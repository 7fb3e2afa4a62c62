/* Snake bot using breadth first search */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MY_ID "2026130501"
#define HEIGHT 30
#define WIDTH 40

const int DR[4] = {0, -1, 0, 1};
const int DC[4] = {-1, 0, 1, 0};

struct State {
  int r, c;
  int firstDir;
};

int field[HEIGHT][WIDTH];
int visited[HEIGHT][WIDTH];
struct State Q[1300];
int myCode;

/* true if the square is free */
int canEnter(int r0, int c0) {
  if (r0 < 0 || r0 >= HEIGHT || c0 < 0 || c0 >= WIDTH)
    return 0;
  if (field[r0][c0] <= 0 || field[r0][c0] == 2610501)
    return 1;
  return 0;
}

int nearEnemy(int r0, int c0) {
  for (int d = 0; d < 4; d++) {
    int nr = r0 + DR[d], nc = c0 + DC[d];
    if (nr < 0 || nr >= HEIGHT || nc < 0 || nc >= WIDTH)
      continue;
    if (field[nr][nc] > 0 && field[nr][nc] < 100000 && field[nr][nc] / 10 != myCode)
      return 1;
  }
  return 0;
}

/* shortest path to something to eat */
int findMove(int r0, int c0, int facing) {
  int qh = 0, qt = 0;
  visited[r0][c0] = 1;
  for (int d = 0; d < 4; d++) {
    int nr = r0 + DR[d], nc = c0 + DC[d];
    if (d == (facing + 2) % 4 || !canEnter(nr, nc) || nearEnemy(nr, nc))
      continue;
    visited[nr][nc] = 1;
    Q[qt].r = nr;
    Q[qt].c = nc;
    Q[qt].firstDir = d;
    qt++;
  }
  if (qt == 0)
    return 4;
  while (qh < qt) {
    struct State cur = Q[qh++];
    if (field[cur.r][cur.c] < 0 && field[cur.r][cur.c] != -100)
      return cur.firstDir;
    for (int d = 0; d < 4; d++) {
      int nr = cur.r + DR[d], nc = cur.c + DC[d];
      if (canEnter(nr, nc) && !visited[nr][nc]) {
        visited[nr][nc] = 1;
        Q[qt].r = nr;
        Q[qt].c = nc;
        Q[qt].firstDir = cur.firstDir;
        qt++;
      }
    }
  }
  return Q[0].firstDir;
}

int main(void) {
  const char *id = getenv("SNAKEPIT_ID");
  if (id == NULL)
    id = MY_ID;
  myCode = (id[3] - '0') * 1000 + atoi(id + 7);

  int sr = 0, sc = 0, sd = 0;
  for (int i = 0; i < HEIGHT; i++) {
    for (int j = 0; j < WIDTH; j++) {
      int val;
      scanf("%d", &val);
      if (val < -100 && val != -10000)
        val = -val / 10;
      field[i][j] = val;
      if (val > 0 && val / 10 == myCode) {
        sr = i;
        sc = j;
        sd = val % 10;
      }
    }
  }
  printf("%d\n", findMove(sr, sc, sd));
  return 0;
}
