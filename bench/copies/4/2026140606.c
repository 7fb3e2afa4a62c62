// 贪吃蛇大作业  深搜往前看7步
#include <stdio.h>
#include <stdlib.h>

#define MY_ID "2026140606"
#define ROWS 30
#define COLUMNS 40
#define MAXDEP 7

const int row_step[4] = {0, -1, 0, 1};
const int column_step[4] = {-1, 0, 1, 0};
// 越晚吃到越不值钱
const int zhekou[MAXDEP] = {100, 85, 72, 61, 52, 44, 37};

int val[ROWS][COLUMNS], wall[ROWS][COLUMNS];
int enemyR[30], enemyC[30], enemyN;
int bestSum = -99999999, bestDir = 4;
int path[MAXDEP];

int risk(int r, int c, int dep) {
    int s = 0;
    if (dep > 2) return 0;
    for (int e = 0; e < enemyN; e++)
        if (abs(enemyR[e] - r) + abs(enemyC[e] - c) <= dep + 1)
            s += 2400 >> (3 * dep);
    return s;
}

void record(int sum) {
    if (sum > bestSum) {
        bestSum = sum;
        bestDir = path[0];
    }
}

void dfs(int r, int c, int dir, int dep, int sum) {
    if (dep == MAXDEP) {
        record(sum - abs(r - 14) - abs(c - 19));
        return;
    }
    int ok = 0;
    for (int t = -1; t <= 1; t++) {  // 左转 直走 右转
        int nd = (dir + t + 4) % 4;
        int nr = r + row_step[nd], nc = c + column_step[nd];
        if (nr < 0 || nc < 0 || nr >= ROWS || nc >= COLUMNS || wall[nr][nc]) continue;
        ok = 1;
        int keep = val[nr][nc];
        val[nr][nc] = 0;
        path[dep] = nd;
        dfs(nr, nc, nd, dep + 1, sum + keep * zhekou[dep] - risk(nr, nc, dep));
        val[nr][nc] = keep;  // 回溯
    }
    if (!ok && dep > 0) record(sum - 5000 * (MAXDEP - dep));  // 死路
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
            if (cell > 0 && cell / 10 == my_head) {
                head_row = row;
                head_column = column;
                heading = cell % 10;
            } else if (cell > 0) {
                int tail4 = (cell >= 10000000 ? cell / 10 : cell) % 10000;
                if (cell < 100000) {
                    enemyR[enemyN] = row;
                    enemyC[enemyN++] = column;
                    wall[row][column] = 1;
                } else if (tail4 != atoi(id + 6)) {
                    wall[row][column] = 1;
                }
            } else if (cell > -100) {
                val[row][column] = -cell;
            } else if (cell == -10000) {
                val[row][column] = 1;
            }
        }
    }
    dfs(head_row, head_column, heading, 0, 0);
    printf("%d\n", bestDir);
    return 0;
}
