#include <stdio.h>
#include <stdlib.h>

#define MY_ID "2026140602"
#define ROWS 30
#define COLUMNS 40

const int row_step[4] = {0, -1, 0, 1};
const int column_step[4] = {-1, 0, 1, 0};

int ditu[ROWS][COLUMNS];
int my_head;

//是不是自己的身体（包括脖子）
int ziji(int x)
{
    return x == 2610602 || x / 10 == 2610602;
}

//给一个格子打分
int dafen(int h, int l)
{
    int fen = 0, i, j;
    if (h < 0 || h >= ROWS || l < 0 || l >= COLUMNS)
        return -100000;
    if (ditu[h][l] > 0 && !ziji(ditu[h][l]))
        return -50000;
    for (i = h - 6; i <= h + 6; i++)
    {
        for (j = l - 6; j <= l + 6; j++)
        {
            if (i < 0 || i >= ROWS || j < 0 || j >= COLUMNS)
                continue;
            int juli = abs(i - h) + abs(j - l);
            int x = ditu[i][j];
            if (x == -10000)
                fen += 150 / (juli + 1); //护盾
            else if (x < 0 && x > -100)
                fen += -x * 120 / (juli * juli + 1);
            else if (x > 0 && x < 100000 && x / 10 != my_head)
            {
                //别人的头，离远点
                if (juli == 1)
                    fen -= 3000;
                else if (juli == 2)
                    fen -= 80;
            }
        }
    }
    if (h == 0 || h == ROWS - 1)
        fen -= 15;
    if (l == 0 || l == COLUMNS - 1)
        fen -= 15;
    fen -= (abs(h - 15) + abs(l - 20)) / 2; //后期豆子在中间
    return fen;
}

int main(void)
{
    const char* id = getenv("SNAKEPIT_ID");
    if (id == NULL) id = MY_ID;
    my_head = (id[3] - '0') * 1000 + atoi(id + 7);

    int head_row = 0, head_column = 0, heading = 0, hudun = 0;
    for (int row = 0; row < ROWS; row++)
    {
        for (int column = 0; column < COLUMNS; column++)
        {
            int cell;
            scanf("%d", &cell);
            if (cell < -100 && cell != -10000) cell = -cell / 10;
            if (cell > 0 && cell / 10 == my_head)
            {
                head_row = row;
                head_column = column;
                heading = cell % 10;
            }
            if (cell / 10 == 2610602) hudun = cell % 10;
            ditu[row][column] = cell;
        }
    }

    int zuo = (heading + 3) % 4, you = (heading + 1) % 4;
    int a = dafen(head_row + row_step[heading], head_column + column_step[heading]) + 3;
    int b = dafen(head_row + row_step[zuo], head_column + column_step[zuo]);
    int c = dafen(head_row + row_step[you], head_column + column_step[you]);
    int zuida = a, fangxiang = heading;
    if (b > zuida) { zuida = b; fangxiang = zuo; }
    if (c > zuida) { zuida = c; fangxiang = you; }
    //三边都危险就开盾
    if (zuida < -1500 && hudun > 0)
        fangxiang = 4;
    printf("%d\n", fangxiang);
    return 0;
}
