/* 一圈一圈往外扩，碰到吃的就停 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define K 42

char ge[32 * K];   /* '#'不能走  '*'吃的  '.'空 */
char pa[32 * K];
int lai[32 * K];   /* 从哪一格来 */
int pian[] = { -1, -K, 1, K };

int zhao(int qi, int hou, int danxiao)
{
    static int quan[2][1300];
    int ge_shu[2] = { 1, 0 }, t = 0, mo = qi, i, d;

    memset(lai, 0, sizeof lai);
    quan[0][0] = qi;
    while (ge_shu[t])
    {
        ge_shu[!t] = 0;
        for (i = 0; i < ge_shu[t]; i++)
            for (d = 0; d < 4; d++)
            {
                int u = quan[t][i], w = u + pian[d];
                if (ge[w] == '#' || lai[w])
                    continue;
                if (u == qi && (d == hou || (danxiao && pa[w])))
                    continue;
                lai[w] = u;
                mo = quan[!t][ge_shu[!t]++] = w;
                if (ge[w] == '*')
                    return w;
            }
        t = !t;
    }
    return mo;
}

int main()
{
    char *xh = getenv("SNAKEPIT_ID"), hao[5] = { 0 };
    int n, x, qi = K + 1, hou = 2, zhong;

    if (!xh)
        xh = "2026120314";
    hao[0] = xh[3];
    strncpy(hao + 1, xh + 7, 3);
    memset(ge, '#', sizeof ge);

    for (n = 0; n < 1200 && scanf("%d", &x) == 1; n++)
    {
        int w = (n / 40 + 1) * K + n % 40 + 1;
        if (x == 0 || x == -100)
            ge[w] = '.';
        else if (x == -10000 || (x < 0 && x > -100))
            ge[w] = '*';
        else
        {
            x = x < 0 ? abs(x) / 10 : x;
            if (x / 10 == atoi(hao))
                qi = w, hou = x % 10 ^ 2;
            else if (x <= 99999)
                pa[w - 1] = pa[w + 1] = pa[w - K] = pa[w + K] = 1;
        }
    }

    zhong = zhao(qi, hou, 1);
    if (zhong == qi)
        zhong = zhao(qi, hou, 0);
    while (zhong != qi && lai[zhong] != qi)
        zhong = lai[zhong];
    n = 0;
    while (n < 4 && qi + pian[n] != zhong)
        n++;
    printf("%d", n);
    return 0;
}
