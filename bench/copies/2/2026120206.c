// 贪吃蛇大作业  深搜7步
#include <stdio.h>
#include <stdlib.h>

#define MY_ID "2026120206"
#define ROWS 30
#define COLUMNS 40
#define SHENDU 7

const int row_step[4] = {0, -1, 0, 1};
const int column_step[4] = {-1, 0, 1, 0};

int jiazhi[ROWS][COLUMNS];  // 每格的价值
char zhangai[ROWS][COLUMNS];  // 障碍
int dr[30], dc[30], dn = 0;  // 敌人蛇头
int daan = 4;

int weixian(int r, int c, int bu) {
  int s = 0;
  if (bu > 2) return 0;
  for (int i = 0; i < dn; i++)
    if (abs(dr[i] - r) + abs(dc[i] - c) <= bu) s += (bu == 1 ? 800 : 40);
  return s;
}

// 返回从这里往后最多能得多少分
int sousuo(int r, int c, int fx, int bu) {
  if (bu > SHENDU) return 0;
  int zuihao = -300 * (SHENDU + 1 - bu);  // 死路
  for (int t = 3; t <= 5; t++) {  // 左转 直走 右转
    int nf = (fx + t) % 4;
    int nr = r + row_step[nf], nc = c + column_step[nf];
    if (nr < 0 || nc < 0 || nr >= ROWS || nc >= COLUMNS) continue;
    if (zhangai[nr][nc]) continue;
    zhangai[nr][nc] = 1;
    int de = jiazhi[nr][nc] * (12 - bu) - weixian(nr, nc, bu) + sousuo(nr, nc, nf, bu + 1);
    zhangai[nr][nc] = 0;  // 回溯
    if (bu == SHENDU) de -= (abs(nr - 14) + abs(nc - 19)) / 2;
    if (de > zuihao) {
      zuihao = de;
      if (bu == 1) daan = nf;
    }
  }
  return zuihao;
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
      } else if (cell > 0 && cell <= 99993) {
        dr[dn] = row;
        dc[dn++] = column;
      }
      if (cell > 0) zhangai[row][column] = 1;
      else if (cell == -10000) jiazhi[row][column] = 4;
      else if (cell == -100) jiazhi[row][column] = 1;
      else jiazhi[row][column] = -cell * 3;
    }
  }

  sousuo(head_row, head_column, heading, 1);
  // fprintf(stderr, "%d %d -> %d\n", head_row, head_column, daan);
  printf("%d\n", daan);
  return 0;
}
