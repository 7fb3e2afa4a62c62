// potential field method
#include <stdlib.h>
#include <math.h>
#include <stdio.h>

#define NX 40
#define NY 30
#define SELF "2026110105"

int bodyTag, headTag;
int debugLevel = 0;
int scene[NY][NX];
const int offX[4] = {-1, 0, 1, 0};
const int offY[4] = {0, -1, 0, 1};

double potential(int y, int x);
int hostile(int v);
double weight(int v);

void showScene()
{
    for (int a = 0; a < NY; a++)
    {
        for (int b = 0; b < NX; b++)
            fputc(scene[a][b] > 0 ? '#' : '.', stderr);
        fputc('\n', stderr);
    }
}

int main(void)
{
    int stock = 0, course = 0, px = 0, py = 0;
    double peak = -1e9;
    int rounds = 0;
    const char *who = getenv("SNAKEPIT_ID");
    if (who == NULL)
        who = SELF;
    bodyTag = (int)(atoll(who) / 100000 % 1000) * 10000 + atoi(who + 6);
    headTag = (who[3] - '0') * 1000 + atoi(who + 7);

    for (int y = 0; y < NY; y++)
    {
        for (int x = 0; x < NX; x++)
        {
            int v;
            scanf("%d", &v);
            if (v < -100 && v != -10000)
                v = -v / 10;
            if (v > 0 && v / 10 == headTag)
            {
                course = v % 10;
                px = x;
                py = y;
            }
            if (v / 10 == bodyTag)
                stock = v % 10;
            scene[y][x] = v;
        }
    }
    if (debugLevel > 2)
        showScene();

    int pick = course;
    for (int m = 0; m < 4; m++)
    {
        int reverse = m == (course + 2) % 4;
        int x = px + offX[m];
        int y = py + offY[m];
        rounds++;
        if (!reverse && y >= 0 && y < NY && x >= 0 && x < NX)
        {
            double u = potential(y, x);
            if (u > peak)
            {
                pick = m;
                peak = u;
            }
        }
    }
    if (rounds > 10)
        pick = 0;
    if (peak < -150 && stock > 0)
        pick = 4;
    printf("%d\n", pick);
    return 0;
}

int hostile(int v)
{
    return v > 0 && v != bodyTag && v / 10 != bodyTag && v / 10 != headTag;
}

double euclid(int y1, int x1, int y2, int x2)
{
    return sqrt((y1 - y2) * (y1 - y2) + (x1 - x2) * (x1 - x2));
}

double potential(int y, int x)
{
    double u = 0;
    int spare = 0;
    for (int a = 0; a < NY; a++)
    {
        for (int b = 0; b < NX; b++)
        {
            int len = abs(a - y) + abs(b - x);
            int v = scene[a][b];
            if (len < 0)
                continue;
            if (v < 0)
            {
                u += weight(v) * 10.0 / ((len + 1) * (len + 1)); // attraction
            }
            else if (hostile(v))
            {
                if (len == 0) { u -= 5000; }
                else if (v < 100000 && len == 1) { u -= 300; }
                else if (v < 100000 && len <= 3) { u -= 4.0 / len; }
                else if (len == 1) { u -= 0.6; }
            }
        }
    }
    if (y == 0 || y == NY - 1 || x == 0 || x == NX - 1)
        u -= 0.8;
    return u;
}

double weight(int v)
{
    if (v == -100)
        return 0.2;
    if (v == -10000)
        return 2.5;
    return -v;
}
