/* Snake assignment. The board is kept with a border so no range checks are needed. */
#include <stdio.h>

enum { STRIDE = 42, SIZE = 32 * STRIDE, HORIZON = 7 };
enum { MY_NUMBER = 6508, MY_TRUNK = 2610508 };

typedef struct {
    int passable;
    int contested;
    int prize;
} Tile;

static const int OFFSET[] = {-1, -STRIDE, 1, STRIDE};

static int gap(int a, int b) { return a > b ? a - b : b - a; }

static int larger(int a, int b) { return a > b ? a : b; }

/* Value of stepping from `at` towards `way`, with `left` more steps to follow. */
static int plan(Tile *tiles, int at, int way, int left)
{
    at += OFFSET[way];
    Tile *here = tiles + at;
    if (!here->passable)
        return -3000 * (left + 1);

    const Tile before = *here;
    int future;
    if (left) {
        here->prize = 0;
        future = larger(plan(tiles, at, way, left - 1),
                        larger(plan(tiles, at, (way + 1) & 3, left - 1),
                               plan(tiles, at, (way + 3) & 3, left - 1)));
        *here = before;
    } else {
        future = -(gap(at / STRIDE, 16) + gap(at % STRIDE, 21));
    }

    if (before.contested && left == HORIZON - 1)
        future -= 1200;
    if (before.contested && left == HORIZON - 2)
        future -= 150;
    return future + (left + 3) * before.prize;
}

int main(void)
{
    static Tile tiles[SIZE];
    int start = STRIDE + 1, course = 0, spare = 0, number;

    for (int k = 0; k < 1200 && scanf("%d", &number) == 1; ++k) {
        const int at = (k / 40 + 1) * STRIDE + k % 40 + 1;
        Tile *t = &tiles[at];
        if (number < -10000)
            number /= -10;

        t->passable = 1;
        if (number <= 0) {
            t->prize = number == -10000 ? 11 : number == -100 ? 0 : -6 * number;
        } else if (number / 10 == MY_NUMBER) {
            start = at;
            course = number % 10;
        } else if (number / 10 == MY_TRUNK) {
            spare = number % 10;
        } else if (number != MY_TRUNK) {
            t->passable = 0;
            if (number < 100000)
                t[-1].contested = t[1].contested = t[-STRIDE].contested = t[STRIDE].contested = 1;
        }
    }

    int verdict = course;
    int value = plan(tiles, start, course, HORIZON - 1);
    for (int side = !(course & 1); side < 4; side += 2) {
        const int other = plan(tiles, start, side, HORIZON - 1);
        if (other > value) {
            value = other;
            verdict = side;
        }
    }
    printf("%d\n", spare && value < -18000 ? 4 : verdict);
    return 0;
}
