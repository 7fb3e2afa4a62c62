#include <stdio.h>
#include <stdlib.h>

#define STUDENT "2026140701"
#define HEIGHT 30
#define WIDTH 40
#define OUT(y, x) ((y) < 0 || (y) >= HEIGHT || (x) < 0 || (x) >= WIDTH)
#define CAP 1204

int qy[CAP], qx[CAP], qlen[CAP], qdir[CAP];
int qt, qh;
int debugLevel = 0;
char used[HEIGHT][WIDTH];
int world[HEIGHT][WIDTH];
int myY, myX, myDir, myCode;
const int ox[4] = {-1, 0, 1, 0};
const int oy[4] = {0, -1, 0, 1};

void add(int dir, int len, int y, int x)
{
    if (!OUT(y, x) && !used[y][x])
    {
        qdir[qt] = dir;
        qlen[qt] = len;
        qx[qt] = x;
        qy[qt] = y;
        qt++;
        used[y][x] = 1;
    }
}

int countEmpty()
{
    int n = 0;
    for (int i = 0; i < HEIGHT * WIDTH; i++)
        n += world[i / WIDTH][i % WIDTH] == 0;
    return n;
}

void load()
{
    int y = 0;
    while (y < HEIGHT)
    {
        int x = 0;
        while (x < WIDTH)
        {
            int t;
            scanf("%d", &t);
            if (t != -10000 && t < -100) t = -t / 10;
            if (t / 10 == myCode && t > 0)
            {
                myDir = t % 10;
                myX = x;
                myY = y;
            }
            world[y][x++] = t;
        }
        y++;
    }
}

// plan one move; shy keeps a distance from heads
int plan(int shy)
{
    double top = 0;
    int out = -1, y, x, d;
    for (y = 0; y < HEIGHT; y++)
        for (x = 0; x < WIDTH; x++)
            used[y][x] = world[y][x] > 0;
    if (shy)
        for (y = 0; y < HEIGHT; y++)
            for (x = 0; x < WIDTH; x++)
            {
                if (world[y][x] <= 0 || world[y][x] > 99993 || world[y][x] / 10 == myCode) continue;
                for (d = 0; d < 4; d++)
                    if (!OUT(y + oy[d], x + ox[d])) used[y + oy[d]][x + ox[d]] = 1;
            }
    qt = 0;
    for (d = 0; d < 4; d++)
    {
        if (d == (myDir + 2) % 4) continue;
        add(d, 1, myY + oy[d], myX + ox[d]);
    }
    for (qh = 0; qh < qt; qh++)
    {
        double gain;
        y = qy[qh];
        x = qx[qh];
        d = 0;
        while (d < 4)
        {
            add(qdir[qh], qlen[qh] + 1, y + oy[d], x + ox[d]);
            d++;
        }
        switch (world[y][x])
        {
        case 0:
        case -100: continue;
        case -10000: gain = 2.5; break;
        default: gain = -world[y][x];
        }
        gain /= 0.5 + qlen[qh];
        if (top < gain)
        {
            out = qdir[qh];
            top = gain;
        }
    }
    if (out >= 0 || qt == 0) return out;
    return qdir[qt - 1];
}

int main()
{
    const char *who = getenv("SNAKEPIT_ID");
    if (!who) who = STUDENT;
    myCode = atoi(who + 7) + 1000 * (who[3] - '0');
    load();
    if (debugLevel > 1) fprintf(stderr, "%d\n", countEmpty());
    int go = plan(1);
    if (go == -1) go = plan(0);
    if (go == -1) go = OUT(myY + oy[myDir], myX + ox[myDir]) ? (myDir + 1) % 4 : myDir;
    printf("%d\n", go);
    return 0;
}
