#include <time.h>
#include <stdlib.h>
#include <stdio.h>

#define ME "2026140707"
#define SIGHT 12
#define ON_MAP(a, b) ((a) >= 0 && (a) < 30 && (b) >= 0 && (b) < 40)

struct ticket {
    int dir;
    int weight;
} box[4];

int g[30][40];
int lastDir = -1;
const int vc[4] = {-1, 0, 1, 0};
const int vr[4] = {0, -1, 0, 1};

int beanWeight(int v)
{
    switch (v) {
    case -3:
        return 600;
    case -2:
        return 350;
    case -1:
        return 200;
    default:
        return (v > -4 || v < -10) ? 0 : 1000;
    }
}

int opposite(int d)
{
    return d < 2 ? d + 2 : d - 2;
}

/* look down one line */
int look(int r, int c, int d)
{
    int w = 0;
    for (int far = 1; far <= SIGHT; far++) {
        c += vc[d];
        r += vr[d];
        if (!ON_MAP(r, c) || g[r][c] > 0)
            return w;
        w += 1 + beanWeight(g[r][c]) / far;
    }
    return w;
}

int main()
{
    int n = 0, all = 0, face = 0, hc = 0, hr = 0, i;
    srand(time(NULL));
    const char *s = getenv("SNAKEPIT_ID");
    s = s ? s : ME;
    int tag = atoi(s + 7) + (s[3] - '0') * 1000;

    for (i = 0; i < 1200; i++) {
        int v;
        scanf("%d", &v);
        if (!(v >= -100 || v == -10000))
            v = -v / 10;
        g[i / 40][i % 40] = v;
        if (v <= 0 || v / 10 != tag)
            continue;
        face = v % 10;
        hc = i % 40;
        hr = i / 40;
    }
    if (lastDir > 3)
        face = opposite(lastDir);

    i = 0;
    do {
        if (ON_MAP(hr + vr[i], hc + vc[i]) && i != (face + 2) % 4) {
            box[n].weight = look(hr, hc, i) * (i != face ? 1 : 2);
            box[n].dir = i;
            all += box[n++].weight;
        }
    } while (++i < 4);

    if (all != 0) {
        int luck = rand() % all;
        for (i = 0; box[i].weight <= luck; i++)
            luck -= box[i].weight;
    } else {
        i = rand() % n;
    }
    printf("%d\n", box[i].dir);
    return 0;
}
