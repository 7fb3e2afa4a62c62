/* Look along each direction and see what is there. */
#include <stdio.h>
#include <stdlib.h>

struct View {
    int length;   /* free cells before something is in the way */
    int points;
    int legal;
};

void look(int m[][40], int row, int col, int dir, struct View *v) {
    int dr = 0, dc = 0;
    switch (dir) {
    case 0: dc = -1; break;
    case 1: dr = -1; break;
    case 2: dc = 1; break;
    default: dr = 1;
    }
    v->length = 0;
    v->points = 0;
    row += dr;
    col += dc;
    v->legal = row >= 0 && row < 30 && col >= 0 && col < 40;
    while (row >= 0 && row < 30 && col >= 0 && col < 40 && m[row][col] <= 0) {
        if (m[row][col] < -10000) break;
        v->length++;
        if (m[row][col] > -100) v->points -= m[row][col] * 60 / v->length;
        row += dr;
        col += dc;
    }
}

int grade(struct View v) {
    if (!v.legal) return -2;
    else if (v.length == 0) return -1;
    else return v.points / v.length + v.points + v.length;
}

int main(void) {
    static int m[30][40];
    struct View views[4];
    int row = 0, col = 0, dir = 0, turn, choice, top;
    int shields;

    for (int i = 0; i < 1200; i++) {
        short value = 0;
        scanf("%d", &value);
        m[i / 40][i % 40] = value;
        if (value / 100 == -9404) value = value / -10;
        if (value / 10 == 9404) {
            row = i / 40;
            col = i % 40;
            dir = value % 10;
        }
    }
    for (turn = 0; turn < 4; turn++) look(m, row, col, turn, &views[turn]);
    views[(dir + 2) % 4].legal = 0;

    for (turn = 0; turn < 4; turn++) {
        int g = grade(views[turn]);
        if (turn == 0 || g > top) {
            top = g;
            choice = turn;
        }
    }
    printf("%d\n", choice);
    return 0;
}
