// 贪心算法
#include <time.h>
#include <stdlib.h>
#include <stdio.h>
#define LEN 40
#define WID 30
#define NUM "2026140710"

int m[WID][LEN];
int history[240];
const int cy[4] = {-1, 0, 1, 0};
const int cx[4] = {0, -1, 0, 1};

int is_corner(int x, int y)
{
    return (x == 0 || x == WID - 1) && (y == 0 || y == LEN - 1);
}

int bigger(int p, int q)
{
    if (p > q)
        return p;
    return q;
}

int main(void)
{
    int total = 0, can[4];
    int second = -1, first = -1;
    int now = 0, sy = 0, sx = 0;
    int big = 0, mind = 999, fy = 20, fx = 15;
    int hungry = 0;
    const char *num = getenv("SNAKEPIT_ID");
    if (num == NULL)
        num = NUM;
    int key = (num[3] - '0') * 1000 + atoi(num + 7);
    for (int x = 0; x < WID; x++)
    {
        for (int y = 0; y < LEN; y++)
        {
            int e;
            scanf("%d", &e);
            if (e < -100 && e != -10000)
                e = -e / 10;
            m[x][y] = e;
            if (e > 0 && e / 10 == key)
            {
                now = e % 10; sx = x; sy = y;
            }
        }
    }
    // 哪些方向能走
    for (int d = 0; d < 4; d++)
    {
        int back = d == (now + 2) % 4;
        int y = sy + cy[d];
        int x = sx + cx[d];
        if (!back && x >= 0 && x < WID && y >= 0 && y < LEN)
        {
            if (m[x][y] <= 0)
                can[total++] = d;
        }
    }
    if (total > 4)
    {
        hungry = 1;
        history[0] = now;
    }
    if (total == 0)
    {
        printf("4\n");
        return 0;
    }
    // 找食物
    for (int p = 0; p < WID; p++)
    {
        for (int q = 0; q < LEN; q++)
        {
            if (m[p][q] < 0 && m[p][q] > -100)
            {
                int len = abs(p - sx) + abs(q - sy);
                if (len < mind || (len == mind && -m[p][q] > big))
                {
                    fy = q; fx = p;
                    big = -m[p][q];
                    mind = len;
                }
            }
        }
    }
    int res = can[0];
    if (fx < sx)
        second = 1;
    else if (fx > sx)
        second = 3;
    if (fy < sy)
        first = 0;
    else if (fy > sy)
        first = 2;
    if (hungry && is_corner(fx, fy))
        first = now;
    if (abs(fx - sx) > abs(fy - sy))
    {
        int tmp = first; first = second; second = tmp;
    }
    for (int p = 0; p < total; p++)
        if (can[p] == second)
            res = second;
    for (int p = 0; p < total; p++)
        if (can[p] == first)
            res = first;
    printf("%d\n", res);
    return 0;
}
