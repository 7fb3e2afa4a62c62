// 贪心算法
#include <stdio.h>
#include <stdlib.h>

#define WUQIONG 9999
#define YUEJIE(p) ((p).h < 0 || (p).h >= 30 || (p).l < 0 || (p).l >= 40)

typedef struct { int h, l; } Dian;

int fx;
Dian tou;
int dt[30][40];
int jishu = 0;

int juli(Dian a, Dian b)
{
    return abs(a.h - b.h) + abs(a.l - b.l);
}

Dian yidong(Dian p, int f)
{
    if (f == 0) p.l -= 1;
    else if (f == 1) p.h -= 1;
    else if (f == 2) p.l += 1;
    else p.h += 1;
    return p;
}

int shifouhudun(int z)
{
    return z == -10000 ? 1 : 0;
}

Dian zhaodou()
{
    Dian mb = {15, 20}, p;
    int zuijin = WUQIONG;
    p.h = 0;
    while (p.h < 30)
    {
        for (p.l = 0; p.l < 40; p.l++)
        {
            if (dt[p.h][p.l] >= 0 || dt[p.h][p.l] <= -100)
                continue;
            if (zuijin > juli(p, tou))
            {
                mb = p;
                zuijin = juli(p, tou);
            }
        }
        p.h++;
    }
    return mb;
}

void duru()
{
    const char *s = getenv("SNAKEPIT_ID");
    s = s != NULL ? s : "2026110110";
    int bianhao = atoi(s + 7) + (s[3] - '0') * 1000;
    int i = 0;
    while (i < 30)
    {
        int j = 0;
        do
        {
            int z;
            scanf("%d", &z);
            dt[i][j] = (z >= -100 || z == -10000) ? z : -z / 10;
            if (bianhao == dt[i][j] / 10 && dt[i][j] > 0)
            {
                fx = dt[i][j] % 10;
                tou.l = j;
                tou.h = i;
            }
        } while (++j < 40);
        i++;
    }
}

int main(void)
{
    int zuixiao = WUQIONG, shuchu = -1, f = -1;
    duru();
    Dian mb = zhaodou();
    if (jishu < 0)
        mb = tou;
    while (++f < 4)
    {
        Dian p = yidong(tou, f);
        if (YUEJIE(p) || (fx + 2) % 4 == f)
            continue;
        if (dt[p.h][p.l] <= 0 && zuixiao > juli(p, mb))
        {
            shuchu = f;
            zuixiao = juli(p, mb);
        }
    }
    printf("%d\n", shuchu != -1 ? shuchu : 4);
    return 0;
}
