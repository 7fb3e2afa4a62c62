/* Look-ahead bot. A route is a number in base 3: one digit for each turn. */
#include <stdio.h>
#include <stdlib.h>
#include <limits.h>

typedef struct { int row, col; } Pos;

static int points[30][40];
static char snake[30][40]; /* 'H' rival head, 'B' rival body */
static const int worth_at[7] = {27, 24, 21, 18, 15, 12, 9};

static Pos advance(Pos p, int way) {
    if (way & 1) p.row += way - 2;
    else         p.col += way - 1;
    return p;
}

static int off_board(Pos p) {
    return p.row < 0 || p.col < 0 || p.row >= 30 || p.col >= 40;
}

static int walk(Pos p, int way, int route) {
    Pos trail[7];
    int sum = 0;
    for (int t = 0; t < 7; ++t) {
        p = advance(p, way);
        if (off_board(p))        return sum - 100 * (8 - t);
        if (snake[p.row][p.col]) return sum - 100 * (7 - t);

        int fresh = 1;
        for (int u = 0; u < t; ++u)
            fresh &= trail[u].row != p.row || trail[u].col != p.col;
        trail[t] = p;
        sum += fresh * worth_at[t] * points[p.row][p.col];

        way = (way + 3 + route % 3) & 3;
        route /= 3;
    }
    return sum - ((abs(15 - p.row) + abs(20 - p.col)) >> 1);
}

static int rate(Pos start, int way) {
    int rating = INT_MIN;
    for (int route = 0; route < 729; ++route) {
        int outcome = walk(start, way, route);
        rating = outcome > rating ? outcome : rating;
    }
    for (int side = 0; side < 4; ++side) {
        Pos q = advance(advance(start, way), side);
        if (!off_board(q) && snake[q.row][q.col] == 'H') rating -= 350;
    }
    return rating;
}

static int parse(Pos *start) {
    int facing = 0, code;
    for (int n = 0; n < 1200 && scanf("%d", &code) > 0; ++n) {
        Pos p = {n / 40, n % 40};
        if (code < -10000) code = code / -10;
        if (code <= 0) {
            points[p.row][p.col] = code == -100 ? 0 : code == -10000 ? 4 : -code;
        } else if (code / 10 == 6115) {
            *start = p;
            facing = code % 10;
        } else if (code != 2610115 && code / 10 != 2610115) {
            snake[p.row][p.col] = code >= 100000 ? 'B' : 'H';
        }
    }
    return facing;
}

int main(void) {
    Pos start = {0, 0};
    int behind = parse(&start) ^ 2;
    int reply = 4, bar = -600;
    for (int way = 0; way < 4; ++way) {
        int rating = way == behind ? INT_MIN : rate(start, way);
        if (rating >= bar) bar = rating, reply = way;
    }
    printf("%d\n", reply);
}
