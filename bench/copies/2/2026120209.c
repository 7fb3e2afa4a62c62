#include <stdio.h>
#include <stdlib.h>

#define MY_ID "2026120209"
#define ROWS 30
#define COLUMNS 40

/* How one step changes the row and the column: left, up, right, down. */
const int row_step[4] = {0, -1, 0, 1};
const int column_step[4] = {-1, 0, 1, 0};

struct shiwu { int hang; int lie; int fen; int yuan; } sw[1200], temp;
struct tou { int hang; int lie; } bieren[25];
int qipan[ROWS][COLUMNS];
int n = 0, m = 0;

int jl(int a, int b, int c, int d) {
    return abs(a - c) + abs(b - d);
}

/* 别人比我近就抢不到 */
int qiangdedao(struct shiwu s) {
    for (int i = 0; i < m; i++)
        if (jl(bieren[i].hang, bieren[i].lie, s.hang, s.lie) <= s.yuan) return 0;
    return 1;
}

/* 0不能走 1有危险 2安全 */
int anquan(int h, int l) {
    if (!(h >= 0 && h < ROWS && l >= 0 && l < COLUMNS)) return 0;
    if (qipan[h][l] > 0) return 0;
    for (int i = 0; i < m; i++)
        if (jl(bieren[i].hang, bieren[i].lie, h, l) == 1) return 1;
    return 2;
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
            qipan[row][column] = cell;
            if (cell > 0 && cell / 10 == my_head) {
                head_row = row;
                head_column = column;
                heading = cell % 10;
                continue;
            }
            if (cell > 9999 && cell < 100000) {
                bieren[m].hang = row; bieren[m].lie = column; m++;
            }
            if (cell < 0) {
                sw[n].hang = row; sw[n].lie = column;
                sw[n].fen = cell > -100 ? -cell : 0;
                n++;
            }
        }
    }
    for (int i = 0; i < n; i++) sw[i].yuan = jl(head_row, head_column, sw[i].hang, sw[i].lie);

    /* 冒泡排序 */
    for (int i = 0; i < n - 1; i++)
        for (int j = 0; j < n - 1 - i; j++)
            if (2 * sw[j].yuan - 3 * sw[j].fen > 2 * sw[j + 1].yuan - 3 * sw[j + 1].fen) {
                temp = sw[j]; sw[j] = sw[j + 1]; sw[j + 1] = temp;
            }

    int aq[4];
    for (int k = 0; k < 4; k++) aq[k] = anquan(head_row + row_step[k], head_column + column_step[k]);
    aq[(heading + 2) % 4] = 0;

    for (int i = 0; i < n; i++) {
        if (!qiangdedao(sw[i])) continue;
        for (int k = 0; k < 4; k++) {
            if (aq[k] == 2 && jl(head_row + row_step[k], head_column + column_step[k], sw[i].hang, sw[i].lie) < sw[i].yuan) {
                printf("%d\n", k);
                return 0;
            }
        }
    }
    /* 都抢不到，保命 */
    int p = heading;
    for (int k = 0; k < 4; k++)
        if (aq[k] > aq[p]) p = k;
    printf("%d\n", aq[p] ? p : 4);
    return 0;
}
