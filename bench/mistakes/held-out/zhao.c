#include <stdio.h>
#include <stdlib.h>
#include <time.h>

struct Choice
{
    int tickets;
    int moves[4];
    int n;
};

int z[1200];

// 数一数某个方向前面 5 格里的豆子
int beans(int p, int d)
{
    int row = p / 40, col = p % 40, k, cnt = 0;
    for (k = 0; k < 5; k++)
    {
        row += d == 1 ? -1 : d == 3 ? 1 : 0;
        col += d == 0 ? -1 : d == 2 ? 1 : 0;
        if (row < 0 || row > 29 || col < 0 || col > 39)
            return k == 0 ? -2 : cnt;
        if (z[row * 40 + col] > 0)
            return k == 0 ? -1 : cnt;
        if (z[row * 40 + col] < 0 && z[row * 40 + col] >= -10000)
            cnt++;
    }
    return cnt;
}

int main()
{
    struct Choice work, kept;
    int i, p = 0, d = 0, level = 1, number = 0;
    srand((unsigned)time(NULL));
    for (i = 0; i < 1200; i++)
    {
        scanf("%d", &number);
        z[i] = number;
        if (number / 100 == -9404)
            number = -number / 10;
        if (number / 10 == 9404)
        {
            p = i;
            d = number % 10;
        }
    }
    work.n = 0;
    for (i = 0; i < 4; i++)
    {
        int b = beans(p, i);
        if (i == (d + 2) % 4 || b < level)
            continue;
        if (b > level)
            work.n = 0;
        level = b;
        work.moves[work.n++] = i;
    }
    kept = work;
    // 一样好的就随机选
    i = rand() % kept.n;
    printf("%d\n", kept.moves[i]);
    return 0;
}
