#include <stdio.h>
#include <string.h>

#define DEPTH 6
#define MAX(a, b) ((a) > (b) ? (a) : (b))

typedef struct { int row, col, dir; } Head;

int grid[30][40];
int bonus[DEPTH] = {2, 3, 5, 8, 13, 21};

Head advance(Head h, int dir) {
    Head n;
    n.row = h.row + (dir % 2 ? dir - 2 : 0);
    n.col = h.col + (dir % 2 ? 0 : dir - 1);
    n.dir = dir;
    return n;
}

// try every path of `left` more steps
int explore(Head h, int left) {
    if (h.row < 0 || h.row > 29 || h.col < 0 || h.col > 39) return -100000;
    int was = grid[h.row][h.col];
    if (was > 0 || was < -10000) return -1000 * left;
    int gain = (was <= -100 ? 1 : -was) * bonus[left];
    if (left == 1) return gain;

    grid[h.row][h.col] = 0;
    int rest = -5000;
    for (int turn = 3; turn <= 5; turn++) {
        int value = explore(advance(h, (h.dir + turn) % 4), left - 1);
        rest = MAX(rest, value);
    }
    grid[h.row][h.col] = was;
    return gain + rest;
}

int main() {
    Head me = {0, 0, 2};
    for (int k = 0; k < 1200; k++) {
        int *cell = &grid[k / 40][k % 40];
        if (scanf("%d", cell) != 1) break;
        if (*cell / 10 == 9404 || *cell / 100 == -9404) {
            me.row = k / 40;
            me.col = k % 40;
            me.dir = (*cell < 0 ? *cell / -10 : *cell) % 10;
        }
    }

    int scores[3], dirs[3];
    for (int k = 0; k < 3; k++) {
        dirs[k] = (me.dir + 3 + k) % 4;
        scores[k] = explore(advance(me, dirs[k]), DEPTH);
    }
    int winner = 1;
    if (scores[0] > scores[winner]) winner = 0;
    if (scores[2] > scores[winner]) winner = 2;
    printf("%d\n", dirs[winner]);
    return 0;
}
