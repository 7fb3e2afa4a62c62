/*************************************
 *  Programming homework : snake
 *************************************/
#include <stdio.h>

#define LEFT   0
#define UP     1
#define RIGHT  2
#define DOWN   3
#define SHIELD 4

int Map[30][40];
int HeadX, HeadY, Direction, ShieldNumber;

void Input()
{
    int i, j, k;
    for (i = 0; i < 30; i++)
    {
        for (j = 0; j < 40; j++)
        {
            scanf("%d", &k);
            Map[i][j] = k;
            if (k >= 60100 && k <= 60103)
            {
                HeadX = j; HeadY = i; Direction = k - 60100;
            }
            if (k <= -601000 && k >= -601039)
            {
                HeadX = j; HeadY = i; Direction = (-k - 601000) / 10;
            }
            if (k >= 26100100 && k <= 26100109)
                ShieldNumber = k - 26100100;
        }
    }
}

int Danger(int x, int y)
{
    if (x == -1 || x == 40 || y == -1 || y == 30)
        return 1;
    if (Map[y][x] > 0 && Map[y][x] != 2610010)
        return 1;
    if (Map[y][x] < -10000)
        return 1;
    return 0;
}

int main()
{
    int left = 1, up = 1, right = 1, down = 1;
    int x, y, point, far;
    Input();

    /* count the beans on each side, in a square around the head */
    for (y = HeadY - 6; y <= HeadY + 6; y++)
    {
        for (x = HeadX - 6; x <= HeadX + 6; x++)
        {
            if (x < 0 || y < 0 || x > 39 || y > 29) continue;
            if (Map[y][x] >= 0 || Map[y][x] < -10) continue;
            far = (x - HeadX) * (x - HeadX) + (y - HeadY) * (y - HeadY);
            point = -Map[y][x] * 720 / far;
            if (x < HeadX) left += point;
            if (x > HeadX) right += point;
            if (y < HeadY) up += point;
            if (y > HeadY) down += point;
        }
    }

    /* go back to the centre */
    if (HeadX < 10) right += 15;
    if (HeadX > 29) left += 15;
    if (HeadY < 5) down += 15;
    if (HeadY > 24) up += 15;

    switch (Direction)
    {
        case LEFT:  right = 0; break;
        case UP:    down = 0;  break;
        case RIGHT: left = 0;  break;
        case DOWN:  up = 0;    break;
    }
    if (Danger(HeadX - 1, HeadY)) left = 0;
    if (Danger(HeadX + 1, HeadY)) right = 0;
    if (Danger(HeadX, HeadY - 1)) up = 0;
    if (Danger(HeadX, HeadY + 1)) down = 0;

    if (left + right + up + down == 0)
    {
        if (ShieldNumber > 0) printf("%d", SHIELD);
        else printf("%d", Direction);
    }
    else if (up >= down && up >= left && up >= right)
        printf("%d", UP);
    else if (down >= left && down >= right)
        printf("%d", DOWN);
    else if (left >= right)
        printf("%d", LEFT);
    else
        printf("%d", RIGHT);
    return 0;
}
