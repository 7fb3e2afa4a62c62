#include <stdio.h>
#include <stdlib.h>

#define MY_ID "2026120202"
#define ROWS 30
#define COLUMNS 40

const int row_step[4] = {0, -1, 0, 1};
const int column_step[4] = {-1, 0, 1, 0};
int ditu[ROWS][COLUMNS];   //地图
int wo_tou, wo_shen;

//是不是别人的蛇
int shi_diren(int v)
{
    if (v <= 0) return 0;
    if (v == wo_shen || v / 10 == wo_shen || v / 10 == wo_tou) return 0;
    return 1;
}

//给一个格子打分
int dafen(int x, int y)
{
    int fen = 0, i, j;
    if (x < 0 || x > 29 || y < 0 || y > 39) return -100000;
    if (shi_diren(ditu[x][y])) return -50000;
    for (i = x - 5; i <= x + 5; i++)
    {
        for (j = y - 5; j <= y + 5; j++)
        {
            if (i < 0 || i > 29 || j < 0 || j > 39) continue;
            int juli = abs(i - x) + abs(j - y);
            int v = ditu[i][j];
            if (juli > 5) continue;
            if (v == -10000) fen += 90 / (juli + 1);
            else if (v == -100) fen += 12 / (juli + 1);
            else if (v < 0) fen += -v * 60 / (juli + 1);
            else if (shi_diren(v) && v < 100000)   //别人的头
            {
                if (juli == 1) fen -= 3000;
                if (juli == 2) fen -= 150;
            }
        }
    }
    if (x == 0 || x == 29) fen -= 25;   //不要贴墙
    if (y == 0 || y == 39) fen -= 25;
    fen -= abs(x - 15) + abs(y - 20);
    return fen;
}

int main(void)
{
    const char* id = getenv("SNAKEPIT_ID");
    if (id == NULL) id = MY_ID;
    wo_tou = (id[3] - '0') * 1000 + atoi(id + 7);
    wo_shen = (id[2] - '0') * 1000000 + (id[3] - '0') * 100000 + (id[4] - '0') * 10000 + atoi(id + 6);

    int head_row = 0, head_column = 0, heading = 0, dun = 0;
    for (int row = 0; row < ROWS; row++)
    {
        for (int column = 0; column < COLUMNS; column++)
        {
            int cell;
            scanf("%d", &cell);
            if (cell < -100 && cell != -10000) cell = -cell / 10;
            if (cell > 0 && cell / 10 == wo_tou)
            {
                head_row = row;
                head_column = column;
                heading = cell % 10;
            }
            if (cell / 10 == wo_shen) dun = cell % 10;   //盾的个数
            ditu[row][column] = cell;
        }
    }

    int zuida = -999999, fangxiang = heading;
    for (int move = 0; move < 4; move++)
    {
        if (move == (heading + 2) % 4) continue;
        int f = dafen(head_row + row_step[move], head_column + column_step[move]);
        if (move == heading) f += 3;
        if (f > zuida)
        {
            zuida = f;
            fangxiang = move;
        }
    }
    if (zuida < -2000 && dun > 0) fangxiang = 4;   //太危险就开盾
    printf("%d\n", fangxiang);
    return 0;
}
