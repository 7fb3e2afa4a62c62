#include <stdio.h>
#include <stdlib.h>

struct bean {
    int x, y, value;
    struct bean *next;
};

struct bean *list = NULL;
int blocked[30][40];
int myX, myY, myDir;

void add(int x, int y, int value) {
    struct bean *b = malloc(sizeof(struct bean));
    if (!b) return;
    b->x = x;
    b->y = y;
    b->value = value;
    b->next = list;
    list = b;
}

struct bean *next(struct bean *b) { return b->next; }

int rate(struct bean *b) {
    return b->value * 100 / (abs(b->x - myX) * abs(b->y - myY));
}

struct bean *choose() {
    struct bean *p = list, *best = list;
    if (p == NULL) return NULL;
    while (p = next(p)) {
        if (rate(p) > rate(best)) best = p;
    }
    return best;
}

int main() {
    int x, y, d, n = 0;
    for (y = 0; y < 30; y++) {
        for (x = 0; x < 40; x++) {
            scanf("%d", &n);
            if (n / 100 == -9404) n = -n / 10;
            if (n / 10 == 9404) {
                myX = x; myY = y; myDir = n % 10;
            } else if (n < 0 && n >= -10) {
                add(x, y, -n);
            } else if (n > 0 && n != 1911404) {
                blocked[y][x] = 1;
            }
        }
    }
    int goalX = 20, goalY = 15;
    struct bean *goal;
    if (goal = choose()) {
        goalX = goal->x;
        goalY = goal->y;
    }
    int answer = 0, low = 5000;
    for (d = 0; d < 4; d++) {
        x = myX + (d == 2) - (d == 0);
        y = myY + (d == 3) - (d == 1);
        if (x < 0 || y < 0 || x > 39 || y > 29 || abs(d - myDir) == 2) continue;
        n = abs(x - goalX) + abs(y - goalY) + 500 * blocked[y][x];
        if (n < low) { low = n; answer = d; }
    }
    printf("%d\n", answer);
    while (list) {
        goal = list->next;
        free(list);
        list = goal;
    }
    return 0;
}
