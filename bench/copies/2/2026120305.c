#include <stdlib.h>
#include <time.h>
#include <stdio.h>
#include <math.h>

#define LIE 40
#define HANG 30
#define XUEHAO "2026120305"

int qp[HANG][LIE];
int bushu = 0;
const int yl[4] = {-1, 0, 1, 0};
const int yh[4] = {0, -1, 0, 1};

int keyi(int h, int l);

//计算直线距离
double zhixian(int a, int b, int c, int d)
{
    return sqrt((a - c) * (a - c) + (b - d) * (b - d));
}

int main(void)
{
    int jieguo = -1;
    int zuijin = 999, ml = 20, mh = 15;
    int fx = 0, tl = 0, th = 0;
    int changdu = 12;
    srand(time(NULL));
    const char* xh = getenv("SNAKEPIT_ID");
    if (xh == NULL) xh = XUEHAO;
    int wo = (xh[3] - '0') * 1000 + atoi(xh + 7);

    for (int h = 0; h < HANG; h++)
    {
        for (int l = 0; l < LIE; l++)
        {
            int t;
            scanf("%d", &t);
            if (t < -100 && t != -10000) t = -t / 10;
            qp[h][l] = t;
            if (t > 0 && t / 10 == wo)
            {
                fx = t % 10;
                tl = l;
                th = h;
            }
        }
    }
    if (bushu > 240) changdu++;

    //选目标
    for (int p = 0; p < HANG; p++)
    {
        for (int q = 0; q < LIE; q++)
        {
            if (qp[p][q] < 0 && qp[p][q] > -100)
            {
                int s = abs(p - th) + abs(q - tl);
                if (s < zuijin)
                {
                    ml = q;
                    mh = p;
                    zuijin = s;
                }
            }
        }
    }
    if (changdu < 0)
    {
        mh = HANG - mh;
        ml = LIE - ml;
    }

    if (ml > tl && fx != 0 && keyi(th, tl + 1)) jieguo = 2;
    else if (ml < tl && fx != 2 && keyi(th, tl - 1)) jieguo = 0;
    else if (mh > th && fx != 1 && keyi(th + 1, tl)) jieguo = 3;
    else if (mh < th && fx != 3 && keyi(th - 1, tl)) jieguo = 1;

    if (jieguo == -1)
    {
        int n = 0, bei[4];
        for (int k = 0; k < 4; k++)
        {
            int diaotou = k == (fx + 2) % 4;
            int l = tl + yl[k];
            int h = th + yh[k];
            if (!diaotou && keyi(h, l))
            {
                bei[n++] = k;
            }
        }
        if (n == 0) jieguo = 4;
        else jieguo = bei[rand() % n];
    }
    printf("%d\n", jieguo);
    return 0;
}

int keyi(int h, int l)
{
    if (h < 0 || h >= HANG || l < 0 || l >= LIE) return 0;
    if (qp[h][l] > 0) return 0;
    return 1;
}

void dayin(void)
{
    for (int h = 0; h < HANG; h++)
    {
        for (int l = 0; l < LIE; l++) fprintf(stderr, "%c", qp[h][l] ? '#' : '.');
        fprintf(stderr, "\n");
    }
}
