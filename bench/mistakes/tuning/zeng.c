#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define ID 2019101404

int board[1200];

unsigned mix(unsigned h, int v)
{
    return (h ^ (unsigned)v) * 16777619u;
}

int pick(int allowed[])
{
    while (1)
    {
        int d = rand() % 4;
        if (allowed[d])
            return d;
    }
}

int main()
{
    int id = ID;
    int shifted = id * 1000;
    int head = shifted / 1000000000 % 10 * 1000 + id % 1000;
    unsigned seed = 2166136261u;
    int pos = 0, facing = 0, count = 0;
    int allowed[4], clear[4] = {0, 0, 0, 0};
    int offset[4] = {-1, -40, 1, 40};
    int i;

    for (i = 0; i < 1200; i++)
    {
        scanf("%d", board + i);
        seed = mix(seed, board[i]);
    }
    srand(seed + time(NULL));

    for (i = 0; i < 1200; i++)
    {
        if (board[i] / 10 == head || board[i] / 100 == -head)
        {
            pos = i;
            facing = (board[i] > 0 ? board[i] : -board[i] / 10) % 10;
        }
    }

    allowed[0] = pos % 40 != 0;
    allowed[1] = pos >= 40;
    allowed[2] = pos % 40 != 39;
    allowed[3] = pos < 1160;
    allowed[(facing + 2) % 4] = 0;

    for (i = 0; i < 4; i++)
    {
        if (!allowed[i])
            continue;
        int v = board[pos + offset[i]];
        if (v < 0 && v >= -10000)
        {
            printf("%d\n", i);
            return 0;
        }
        if (v == 0)
        {
            clear[i] = 1;
            count++;
        }
    }
    printf("%d\n", count > 0 ? pick(clear) : pick(allowed));
    return 0;
}
