// try all paths of 7 steps with recursion
#include <stdio.h>
#include <stdlib.h>

#define MY_ID "2026110008"
#define DEPTH 7

int dx[4] = {-1, 0, 1, 0};
int dy[4] = {0, -1, 0, 1};
int g[30][40];

int dfs(int x, int y, int dir, int step)
{
    if (x < 0 || x > 39 || y < 0 || y > 29)
        return -900 + step * 100;
    if (g[y][x] > 0)
        return -800 + step * 100;

    int old = g[y][x];
    int gain = 0;
    if (old == -10000)
        gain = 4;
    else if (old < 0 && old != -100)
        gain = -old;
    gain *= (DEPTH + 3 - step) * 3;

    if (step == DEPTH) // end of the path: the middle is better
        return gain - (abs(x - 20) + abs(y - 15)) / 2;

    g[y][x] = 0; // eaten
    int mx = -100000;
    for (int t = -1; t <= 1; t++)
    {
        int nd = (dir + t + 4) % 4;
        int v = dfs(x + dx[nd], y + dy[nd], nd, step + 1);
        if (v > mx)
            mx = v;
    }
    g[y][x] = old;
    return gain + mx;
}

int headNear(int x, int y)
{
    int n = 0;
    for (int i = 0; i < 4; i++)
    {
        int xx = x + dx[i], yy = y + dy[i];
        if (xx >= 0 && xx < 40 && yy >= 0 && yy < 30 && g[yy][xx] > 0 && g[yy][xx] < 100000)
            n++;
    }
    return n;
}

int main(void)
{
    const char *id = getenv("SNAKEPIT_ID");
    if (id == NULL)
        id = MY_ID;
    int my_head = (id[3] - '0') * 1000 + atoi(id + 7);
    char s[8] = {id[2], id[3], id[4], id[6], id[7], id[8], id[9], 0};
    int me = atoi(s);

    int hx = 0, hy = 0, heading = 0;
    for (int i = 0; i < 30; i++)
    {
        for (int j = 0; j < 40; j++)
        {
            int cell;
            scanf("%d", &cell);
            if (cell < -100 && cell != -10000)
                cell = -cell / 10;
            if (cell > 0 && cell / 10 == my_head)
            {
                hy = i;
                hx = j;
                heading = cell % 10;
                cell = 0;
            }
            if (cell == me || cell / 10 == me)
                cell = 0; // I can walk on myself
            g[i][j] = cell;
        }
    }

    int ans = 0, top = -1000000;
    for (int i = 3; i >= 0; i--)
    {
        if (abs(i - heading) == 2)
            continue;
        int v = dfs(hx + dx[i], hy + dy[i], i, 1) - 350 * headNear(hx + dx[i], hy + dy[i]);
        if (v > top)
        {
            top = v;
            ans = i;
        }
    }
    if (top < -600)
        ans = 4;
    printf("%d\n", ans);
    return 0;
}
