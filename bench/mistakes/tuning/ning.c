// 引力法：豆子吸引，蛇排斥
#include <stdio.h>
#include <stdlib.h>
#include <math.h>
#define ROW 30
#define COL 40

int **newMap(void) {
  int **m = (int **)malloc(ROW * sizeof(int));
  if (m == NULL) exit(0);
  for (int i = 0; i < ROW; i++) {
    m[i] = (int *)calloc(COL, sizeof(int));
    if (m[i] == NULL) exit(0);
  }
  return m;
}

double force(int **m, int y, int x) {
  double f = 0;
  for (int i = 0; i < ROW; i++) {
    for (int j = 0; j < COL; j++) {
      int v = m[i][j];
      if (v == 0 || v == 1911404 || v / 10 == 1911404 || v / 10 == 9404) continue;
      double r = sqrt((i - y) * (i - y) + (j - x) * (j - x)) + 0.5;
      if (v > 0 || v < -10000) f -= 20 / pow(r, 4);
      else if (v > -100) f += -v / (r * r);
      else f += 1 / (r * r);
    }
  }
  return f;
}

int main() {
  int **m = newMap();
  int y = 0, x = 0, now = 0;
  for (int i = 0; i < ROW; i++) {
    for (int j = 0; j < COL; j++) {
      scanf("%d", &m[i][j]);
      int v = m[i][j];
      if (v <= -940400 && v > -940440) v = -v / 10;  // 有盾
      if (v >= 94040 && v <= 94043) {
        y = i;
        x = j;
        now = v - 94040;
      }
    }
  }
  double f[4] = {-1e18, -1e18, -1e18, -1e18};
  if (x > 0 && now != 2) f[0] = force(m, y, x - 1);
  if (y > 0 && now != 3) f[1] = force(m, y - 1, x);
  if (x < COL - 1 && now != 0) f[2] = force(m, y, x + 1);
  if (y < ROW - 1 && now != 1) f[3] = force(m, y + 1, x);
  int k = 0;
  for (int i = 1; i < 4; i++)
    if (f[i] > f[k]) k = i;
  printf("%d\n", k);
  for (int i = 0; i < ROW; i++) free(m[i]);
  free(m);
  return 0;
}
