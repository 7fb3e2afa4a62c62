#include <stdlib.h>
#include <stdio.h>
#define ME "2026130513"
#define NR 30
#define NC 40
#define FOR(v, n) for (v = 0; v < (n); v++)
#define PUSH(y, x, d) (qd[en] = (d), qx[en] = (x), qy[en] = (y), en++, mark[y][x] = 1)

int qd[1300], qy[1300], qx[1300], st, en;
int mark[NR][NC], G[NR][NC];
int key, y0_, x0_, d0_, level;
const int mx[4] = {-1, 0, 1, 0}, my[4] = {0, -1, 0, 1};

void input(void);
void reset(void);
int bad(int y, int x);

int main(void) {
    int d, e, out = -1;
    input();
    if (level == 3) reset();
    mark[y0_][x0_] = 1;
    FOR(d, 4) {
        int x = x0_ + mx[d], y = y0_ + my[d], safe = 1;
        if (!bad(y, x) && (d0_ + 2) % 4 != d) {
            // keep away from heads
            FOR(e, 4) {
                int xx = x + mx[e], yy = y + my[e];
                if (yy >= 0 && xx >= 0 && yy < NR && xx < NC)
                    if (G[yy][xx] / 10 != key && G[yy][xx] < 100000 && G[yy][xx] > 0) safe = 0;
            }
            if (safe) PUSH(y, x, d);
        }
    }
    for (st = 0; st < en; st++) {
        if (G[qy[st]][qx[st]] >= 0 || G[qy[st]][qx[st]] == -100) {
            d = 0;
            do {
                int x = qx[st] + mx[d], y = qy[st] + my[d];
                if (bad(y, x) || mark[y][x]) continue;
                PUSH(y, x, qd[st]);
            } while (++d < 4);
        } else {
            out = qd[st];
            break;
        }
    }
    if (out < 0) out = en ? qd[0] : 4;
    printf("%d\n", out);
    return 0;
}

void reset(void) {
    int y, x;
    FOR(y, NR) FOR(x, NC) mark[y][x] = 0;
    st = en = 0;
}

int bad(int y, int x) {
    if (y >= 0 && x >= 0 && y < NR && x < NC) return G[y][x] != 2610513 && G[y][x] > 0;
    return 1;
}

// read the board
void input(void) {
    int y, x, t;
    const char *s = getenv("SNAKEPIT_ID");
    s = s ? s : ME;
    key = atoi(s + 7) + (s[3] - '0') * 1000;
    FOR(y, NR) FOR(x, NC) {
        scanf("%d", &t);
        G[y][x] = t = (t >= -100 || t == -10000) ? t : -t / 10;
        if (t <= 0 || t / 10 != key) continue;
        d0_ = t % 10;
        x0_ = x;
        y0_ = y;
    }
}
