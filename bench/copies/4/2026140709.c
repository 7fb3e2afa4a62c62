#include <stdlib.h>
#include <stdio.h>

#define SELF "2026140709"
#define TOTAL 1200
#define DIST(a, b) (abs((a) % 40 - (b) % 40) + abs((a) / 40 - (b) / 40))
#define T_BEAN 1
#define T_ME 2
#define T_BODY 3
#define T_HEAD 4

struct { int seen, score, type; } sq[TOTAL];
int pos, way, panic;

int adjacent(int d, int at) {
    if (d == 3) return at < TOTAL - 40 ? at + 40 : -1;
    if (d == 2) return at % 40 != 39 ? at + 1 : -1;
    if (d == 1) return at >= 40 ? at - 40 : -1;
    return at % 40 != 0 ? at - 1 : -1;
}

int danger(int at) {
    int m = 99, k = TOTAL;
    while (k--) {
        if (sq[k].type != T_HEAD) continue;
        if (m > DIST(at, k)) m = DIST(at, k);
    }
    return m;
}

int myLength() {
    int k, len = 1;
    for (k = 0; k < TOTAL; k++) if (sq[k].type == T_ME) len++;
    return len;
}

// 选豆子
int chooseBean(int fallback) {
    int k = -1, record = -1000;
    while (++k < TOTAL) {
        if (sq[k].type == T_BEAN && DIST(pos, k) <= danger(k)) {
            int s = sq[k].score * 3 - DIST(pos, k) * 2;
            if (!(s < record)) { fallback = k; record = s; }
        }
    }
    return fallback;
}

void input(int bodyNo, int headNo) {
    int k = 0, v;
    while (k < TOTAL) {
        scanf("%d", &v);
        if (v != -10000 && v < -100) v = -v / 10;
        if (v < 0) {
            sq[k].score = v > -100 ? -v : 1;
            sq[k].type = T_BEAN;
        } else if (v != 0) {
            if (v / 10 == headNo) { way = v % 10; pos = k; }
            else if (v / 10 != bodyNo && v != bodyNo) sq[k].type = v <= 99999 ? T_HEAD : T_BODY;
            else sq[k].type = T_ME;
        }
        k++;
    }
}

int main() {
    int minimum = 10000, output = 4, goal, d;
    const char *str = getenv("SNAKEPIT_ID");
    if (!str) str = SELF;
    input(atoi(str + 6) + 2610000, atoi(str + 7) + (str[3] - '0') * 1000);
    if (panic && myLength() > 60) output = way;

    // 找尾巴
    goal = pos;
    sq[goal].seen = 1;
    for (d = 0; d < 4; d++) {
        int t = adjacent(d, goal);
        if (t < 0 || sq[t].seen || sq[t].type != T_ME) continue;
        goal = t;
        sq[t].seen = 1;
        d = -1;
    }
    goal = danger(pos) <= 3 ? goal : chooseBean(goal);

    d = 0;
    while (d < 4) {
        int t = adjacent(d, pos);
        if (d != (way + 2) % 4 && t >= 0 && sq[t].type < T_BODY) {
            int c = DIST(t, goal);
            if (danger(t) == 1) {
                if (sq[t].type != T_ME) c += 70;
                else c += 40;
            }
            if (minimum > c) { output = d; minimum = c; }
        }
        d++;
    }
    printf("%d\n", output);
    return 0;
}
