// 贪吃蛇大作业 广度优先搜索
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define MY_ID "2026130402"
#define ROWS 30
#define COLUMNS 40

const int row_step[4] = {0, -1, 0, 1};
const int column_step[4] = {-1, 0, 1, 0};

struct jiedian
{
    int hang, lie;
    int diyibu; // 第一步的方向
};

int ditu[ROWS][COLUMNS];
int zouguo[ROWS][COLUMNS];
struct jiedian duilie[1300];
int my_head;

// 判断能不能走，自己的身体可以穿过
int nengzou(int h, int l)
{
    if (h < 0 || h >= ROWS || l < 0 || l >= COLUMNS)
        return 0;
    if (ditu[h][l] <= 0 || ditu[h][l] == 2610402)
        return 1;
    return 0;
}

// 旁边有没有别人的头
int weixian(int h, int l)
{
    for (int k = 0; k < 4; k++)
    {
        int a = h + row_step[k], b = l + column_step[k];
        if (a < 0 || a >= ROWS || b < 0 || b >= COLUMNS)
            continue;
        if (ditu[a][b] > 0 && ditu[a][b] < 100000 && ditu[a][b] / 10 != my_head)
            return 1;
    }
    return 0;
}

int sousuo(int h, int l, int fx)
{
    int tou = 0, wei = 0;
    zouguo[h][l] = 1;
    for (int k = 0; k < 4; k++)
    {
        int a = h + row_step[k], b = l + column_step[k];
        if (k == (fx + 2) % 4 || !nengzou(a, b) || weixian(a, b))
            continue;
        zouguo[a][b] = 1;
        duilie[wei].hang = a;
        duilie[wei].lie = b;
        duilie[wei].diyibu = k;
        wei++;
    }
    if (wei == 0)
        return 4; // 没路了 开盾
    while (tou < wei)
    {
        struct jiedian p = duilie[tou++];
        if (ditu[p.hang][p.lie] < 0 && ditu[p.hang][p.lie] != -100)
            return p.diyibu;
        for (int k = 0; k < 4; k++)
        {
            int a = p.hang + row_step[k], b = p.lie + column_step[k];
            if (nengzou(a, b) && !zouguo[a][b])
            {
                zouguo[a][b] = 1;
                duilie[wei].hang = a;
                duilie[wei].lie = b;
                duilie[wei].diyibu = p.diyibu;
                wei++;
            }
        }
    }
    return duilie[0].diyibu; // 找不到豆子就随便走
}

int main(void)
{
    const char *id = getenv("SNAKEPIT_ID");
    if (id == NULL)
        id = MY_ID;
    my_head = (id[3] - '0') * 1000 + atoi(id + 7);

    int head_row = 0, head_column = 0, heading = 0;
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
                head_row = row;
                head_column = column;
                heading = cell % 10;
            }
        }
    }
    printf("%d\n", sousuo(head_row, head_column, heading));
    return 0;
}
