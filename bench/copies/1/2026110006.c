/*
 * Snake bot, version 3
 * 1. BFS gives the real distance to every cell
 * 2. the target is the food with the best value / distance
 * 3. moves into small closed areas are not allowed
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define H 30
#define W 40
#define N (H * W)
#define MIN_ROOM 18

typedef enum { EMPTY, FOOD, ENEMY, ENEMY_HEAD } Kind;

typedef struct {
    Kind kind[N];
    int value[N];
    int head, dir, stock, timer;
} World;

static World w;

static int neighbour(int p, int d) {
    switch (d) {
    case 0: return p % W == 0 ? -1 : p - 1;
    case 1: return p < W ? -1 : p - W;
    case 2: return p % W == W - 1 ? -1 : p + 1;
    default: return p >= N - W ? -1 : p + W;
    }
}

static bool walkable(int p) { return p >= 0 && w.kind[p] < ENEMY; }

static void readWorld(void) {
    const char *id = getenv("SNAKEPIT_ID");
    long long num = atoll(id ? id : "2026110006");
    int headCode = num / 1000000 % 10 * 1000 + num % 1000;
    int bodyCode = num / 100000 % 1000 * 10000 + num % 10000;
    for (int p = 0; p < N; p++) {
        int v, timer = 0;
        if (scanf("%d", &v) != 1) return;
        if (v < -10000) {
            timer = -v % 10;
            v = -v / 10;
        }
        if (v < 0) {
            w.kind[p] = FOOD;
            w.value[p] = v == -10000 ? 35 : v == -100 ? 0 : -v * 10;
        } else if (v / 10 == headCode) {
            w.head = p;
            w.dir = v % 10;
            w.timer = timer;
        } else if (v / 10 == bodyCode) {
            w.stock = v % 10;
        } else if (v != 0 && v != bodyCode) {
            w.kind[p] = v < 100000 ? ENEMY_HEAD : ENEMY;
        }
    }
}

static int fill(int p, bool *seen) {
    if (!walkable(p) || seen[p]) return 0;
    seen[p] = true;
    int size = 1;
    for (int d = 0; d < 4; d++) size += fill(neighbour(p, d), seen);
    return size;
}

static bool contested(int p) {
    for (int d = 0; d < 4; d++) {
        int q = neighbour(p, d);
        if (q >= 0 && w.kind[q] == ENEMY_HEAD) return true;
    }
    return false;
}

static int search(const bool allowed[4]) {
    int dist[N], parent[N], queue[N], front = 0, back = 0, target = -1;
    for (int p = 0; p < N; p++) dist[p] = -1;
    dist[w.head] = 0;
    queue[back++] = w.head;
    while (front < back) {
        int p = queue[front++];
        if (w.value[p] > 0 &&
            (target < 0 || w.value[p] * (dist[target] + 1) > w.value[target] * (dist[p] + 1)))
            target = p;
        for (int d = 0; d < 4; d++) {
            int q = neighbour(p, d);
            if (p == w.head && !allowed[d]) continue;
            if (!walkable(q) || dist[q] != -1) continue;
            dist[q] = dist[p] + 1;
            parent[q] = p;
            queue[back++] = q;
        }
    }
    if (target < 0) return -1;
    while (parent[target] != w.head) target = parent[target];
    for (int d = 0; d < 4; d++)
        if (neighbour(w.head, d) == target) return d;
    return -1;
}

int main(void) {
    readWorld();

    bool allowed[4] = {false};
    int roomiest = w.dir, maxRoom = -1, good = 0;
    for (int d = 0; d < 4; d++) {
        int p = neighbour(w.head, d);
        if ((d ^ 2) == w.dir || p < 0) continue;
        bool seen[N] = {false};
        seen[w.head] = true;
        int room = fill(p, seen);
        if (room > maxRoom) {
            maxRoom = room;
            roomiest = d;
        }
        allowed[d] = room >= MIN_ROOM && (w.timer > 0 || !contested(p));
        good += allowed[d];
    }

    int move = search(allowed);
    if (move < 0) move = (good == 0 && w.stock > 0 && w.timer == 0) ? 4 : roomiest;
    printf("%d\n", move);
    return 0;
}
