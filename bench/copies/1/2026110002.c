// 贪吃蛇大作业  广度优先搜索
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MY_ID "2026110002"
#define ROWS 30
#define COLUMNS 40

const int row_step[4] = {0, -1, 0, 1};
const int column_step[4] = {-1, 0, 1, 0};

struct jiedian
{
    int x, y;
    int diyibu; // 第一步的方向
};

struct jiedian duilie[1300];
int ditu[ROWS][COLUMNS];
int zhangai[ROWS][COLUMNS]; // 1是别人的蛇 2是别人的头旁边
int zouguo[ROWS][COLUMNS];
int tx, ty, fangxiang;

int jienei(int x, int y)
{
    return x >= 0 && x < ROWS && y >= 0 && y < COLUMNS;
}

// 不低于dengji的障碍不能走，找不到返回-1
int sousuo(int dengji)
{
    int tou = 0, wei = 0, k;
    memset(zouguo, 0, sizeof(zouguo));
    zouguo[tx][ty] = 1;
    for (k = 0; k < 4; k++)
    {
        int x = tx + row_step[k], y = ty + column_step[k];
        if (k == (fangxiang + 2) % 4 || !jienei(x, y))
            continue;
        if (zhangai[x][y] == 1 || (dengji == 2 && zhangai[x][y] == 2))
            continue;
        zouguo[x][y] = 1;
        duilie[wei].x = x;
        duilie[wei].y = y;
        duilie[wei].diyibu = k;
        wei++;
    }
    while (tou < wei)
    {
        struct jiedian p = duilie[tou++];
        if (ditu[p.x][p.y] < 0 && ditu[p.x][p.y] != -100) // 长身体的豆不要
            return p.diyibu;
        for (k = 0; k < 4; k++)
        {
            int x = p.x + row_step[k], y = p.y + column_step[k];
            if (jienei(x, y) && !zouguo[x][y] && zhangai[x][y] != 1)
            {
                zouguo[x][y] = 1;
                duilie[wei].x = x;
                duilie[wei].y = y;
                duilie[wei].diyibu = p.diyibu;
                wei++;
            }
        }
    }
    if (wei > 0)
        return duilie[wei - 1].diyibu; // 没有豆就往最远的地方走
    return -1;
}

int main(void)
{
    const char *id = getenv("SNAKEPIT_ID");
    if (id == NULL)
        id = MY_ID;
    int my_head = (id[3] - '0') * 1000 + atoi(id + 7);
    int shenti = (id[2] - '0') * 1000000 + (id[3] - '0') * 100000 + (id[4] - '0') * 10000 + atoi(id + 6);

    for (int row = 0; row < ROWS; row++)
    {
        for (int column = 0; column < COLUMNS; column++)
        {
            int cell;
            scanf("%d", &cell);
            if (cell < -100 && cell != -10000)
                cell = -cell / 10;
            ditu[row][column] = cell;
            if (cell > 0 && cell / 10 == my_head)
            {
                tx = row;
                ty = column;
                fangxiang = cell % 10;
            }
            else if (cell > 0 && cell != shenti && cell / 10 != shenti)
            {
                zhangai[row][column] = 1;
                if (cell < 100000) // 别人的头
                    for (int k = 0; k < 4; k++)
                    {
                        int x = row + row_step[k], y = column + column_step[k];
                        if (jienei(x, y) && zhangai[x][y] == 0)
                            zhangai[x][y] = 2;
                    }
            }
        }
    }

    int jieguo = sousuo(2);
    if (jieguo < 0)
        jieguo = sousuo(1);
    if (jieguo < 0)
        jieguo = 4; // 开盾
    printf("%d\n", jieguo);
    return 0;
}
