#include <stdio.h>
#include <stdlib.h>

#define MY_ID "2026110007"
#define ROWS 30
#define COLUMNS 40

/* 左 上 右 下 */
const int row_step[4] = {0, -1, 0, 1};
const int column_step[4] = {-1, 0, 1, 0};

typedef struct {
    int hang;
    int lie;
    int fen;
    int juli;
} Dou;

Dou dou[1200];
int douNum = 0;
int diHang[30], diLie[30], diNum = 0;   /* 敌人的头 */
int mp[ROWS][COLUMNS];

/* 冒泡排序，近的在前，一样近分高的在前 */
void paixu() {
    int i, j;
    Dou temp;
    for (i = 0; i < douNum - 1; i++) {
        for (j = 0; j < douNum - 1 - i; j++) {
            if (dou[j].juli > dou[j + 1].juli ||
                (dou[j].juli == dou[j + 1].juli && dou[j].fen < dou[j + 1].fen)) {
                temp = dou[j];
                dou[j] = dou[j + 1];
                dou[j + 1] = temp;
            }
        }
    }
}

/* 最近的敌人离这一格有多远 */
int diJuli(int h, int l) {
    int i, min = 100;
    for (i = 0; i < diNum; i++) {
        int s = abs(diHang[i] - h) + abs(diLie[i] - l);
        if (s < min) min = s;
    }
    return min;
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
            mp[row][column] = cell;
            if (cell > 0 && cell / 10 == my_head) {
                head_row = row;
                head_column = column;
                heading = cell % 10;
            } else if (cell > 0 && cell <= 99999) {
                diHang[diNum] = row;
                diLie[diNum] = column;
                diNum++;
            } else if (cell < 0 && cell > -100) {
                dou[douNum].hang = row;
                dou[douNum].lie = column;
                dou[douNum].fen = -cell;
                douNum++;
            }
        }
    }

    int i;
    for (i = 0; i < douNum; i++)
        dou[i].juli = abs(dou[i].hang - head_row) + abs(dou[i].lie - head_column);
    paixu();

    /* 找第一个抢得过别人的豆 */
    int mbH = 14, mbL = 19;
    for (i = 0; i < douNum; i++) {
        if (diJuli(dou[i].hang, dou[i].lie) > dou[i].juli) {
            mbH = dou[i].hang;
            mbL = dou[i].lie;
            break;
        }
    }

    /* 先直走，再左转，再右转 */
    int shunxu[3] = {heading, (heading + 3) % 4, (heading + 1) % 4};
    int daijia[3];
    for (i = 0; i < 3; i++) {
        int h = head_row + row_step[shunxu[i]];
        int l = head_column + column_step[shunxu[i]];
        daijia[i] = abs(h - mbH) + abs(l - mbL);
        if (h < 0 || h >= ROWS || l < 0 || l >= COLUMNS) daijia[i] += 3000;
        else if (mp[h][l] > 0 && mp[h][l] != 2610007) daijia[i] += 1000;
        else if (diJuli(h, l) == 1) daijia[i] += 200;
    }
    int k = 0;
    if (daijia[1] < daijia[k]) k = 1;
    if (daijia[2] < daijia[k]) k = 2;
    printf("%d\n", shunxu[k]);
    return 0;
}
