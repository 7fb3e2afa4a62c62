#include <stdlib.h>
#include <stdio.h>

#define SELF_HEAD 65030
#define SELF_BODY 2610503
#define BLOCKED(v) ((v) > 0 && (v) != SELF_BODY)

struct pos { int r, c; };

int field[32][42];
int can[4] = {1, 1, 1, 1};
int turns;
struct pos head = {1, 1}, aim = {15, 20};

int on_edge(struct pos p) {
    return p.r == 1 || p.c == 1 || p.r == 30 || p.c == 40;
}

int decide(void) {
    if (can[1] && head.r > aim.r) return 1;
    if (can[3] && head.r < aim.r) return 3;
    if (can[0] && head.c > aim.c) return 0;
    if (can[2] && head.c < aim.c) return 2;
    if (can[2]) return 2;
    if (can[0]) return 0;
    if (can[3]) return 3;
    return can[1] ? 1 : 4;
}

/* points per step */
void choose_aim(void) {
    double record = 0;
    int r = 0;
    while (++r <= 30) {
        int c = 0;
        while (++c <= 40) {
            if (field[r][c] > -1 || field[r][c] < -10) continue;
            double ratio = -field[r][c] * 1.0 / (abs(r - head.r) + abs(c - head.c));
            if (ratio < record) continue;
            aim.c = c;
            aim.r = r;
            record = ratio;
        }
    }
}

int load(void) {
    int facing = 0;
    for (int r = 0; r < 32; r++)
        for (int c = 0; c < 42; c++) field[r][c] = 1;
    for (int r = 1; r < 31; r++) {
        int c = 1;
        while (c < 41) {
            scanf("%d", &field[r][c]);
            if (-10000 > field[r][c]) field[r][c] = -field[r][c] / 10;
            if (!(field[r][c] < SELF_HEAD || field[r][c] > SELF_HEAD + 3)) {
                facing = field[r][c] - SELF_HEAD;
                head.r = r;
                head.c = c;
            }
            c++;
        }
    }
    return facing;
}

int main(void) {
    switch (load()) {
    case 3: can[1] = 0; break;
    case 2: can[0] = 0; break;
    case 1: can[3] = 0; break;
    case 0: can[2] = 0; break;
    }
    if (BLOCKED(field[head.r + 1][head.c])) can[3] = 0;
    if (BLOCKED(field[head.r - 1][head.c])) can[1] = 0;
    if (BLOCKED(field[head.r][head.c + 1])) can[2] = 0;
    if (BLOCKED(field[head.r][head.c - 1])) can[0] = 0;
    if (turns > 240 && on_edge(head)) turns = 0;
    choose_aim();
    printf("%d", decide());
    return 0;
}
