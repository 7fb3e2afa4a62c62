#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define MY_ID "2026130514"

#define ROWS 30
#define COLUMNS 40

const int stepY[4] = {0, -1, 0, 1};
const int stepX[4] = {-1, 0, 1, 0};

int maze[ROWS][COLUMNS];

int main(void)
{

    const char* sid = getenv("SNAKEPIT_ID");
    if (sid == NULL) sid = MY_ID;
    int tag = (sid[3] - '0') * 1000 + atoi(sid + 7);

    // 读入地图
    int myY = 0, myX = 0, myDir = 0;
    for (int y = 0; y < ROWS; y++)
    {
        for (int x = 0; x < COLUMNS; x++)
        {
            int tmp;
            scanf("%d", &tmp);
            if (tmp < -100 && tmp != -10000) tmp = -tmp / 10;
            if (tmp > 0 && tmp / 10 == tag)
            {
                myY = y;
                myX = x;
                myDir = tmp % 10;
            }
            maze[y][x] = tmp;
        }
    }

    // 确定目标
    int goalY = 15, goalX = 20, minLen = 9999;
    for (int y = 0; y < ROWS; y++)
    {
        for (int x = 0; x < COLUMNS; x++)
        {
            if (maze[y][x] < 0 && maze[y][x] > -100)
            {
                int len = abs(y - myY) + abs(x - myX);
                if (len < minLen)
                {
                    minLen = len;
                    goalY = y;
                    goalX = x;
                }
            }
        }
    }

    // 可行的方向
    int cand[4], num = 0;
    for (int m = 0; m < 4; m++)
    {
        int y = myY + stepY[m];
        int x = myX + stepX[m];
        int rev = m == (myDir + 2) % 4;
        if (!rev && y >= 0 && y < ROWS && x >= 0 && x < COLUMNS)
        {
            if (maze[y][x] <= 0) cand[num++] = m;
        }
    }

    if (num == 0)
    {
        printf("4\n");
        return 0;
    }

    int res = cand[0];
    minLen = 9999;
    for (int k = 0; k < num; k++)
    {
        int len = abs(myY + stepY[cand[k]] - goalY) +
                                     abs(myX + stepX[cand[k]] - goalX);
        if (len < minLen)
        {
            minLen = len;
            res = cand[k];
        }
    }
    printf("%d\n", res);
    return 0;
}
