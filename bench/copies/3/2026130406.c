/*
 * Snake AI, version 5
 * 1. BFS from the head gives the distance and parent of every cell
 * 2. choose the food with the best value / distance that no enemy is closer to
 * 3. walk back along the parents to get the first step
 */
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define H 30
#define W 40
#define N (H * W)
#define HEAD_CODE 6406
#define BODY_CODE 2610406

static int grid[N], dist[N], parent[N];
static int enemies[64], enemyCount;
static int me, facing, shieldTime, shieldStock;

static int neighbour(int p, int dir) {
    switch (dir) {
        case 0: return p % W == 0 ? -1 : p - 1;
        case 1: return p < W ? -1 : p - W;
        case 2: return p % W == W - 1 ? -1 : p + 1;
        default: return p + W >= N ? -1 : p + W;
    }
}

static int manhattan(int p, int q) {
    return abs(p / W - q / W) + abs(p % W - q % W);
}

static void readInput(void) {
    for (int p = 0; p < N; p++) {
        int v, timer = 0;
        scanf("%d", &v);
        if (v < -10000) {
            timer = -v % 10;
            v = -v / 10;
        }
        if (v / 10 == HEAD_CODE) {
            me = p;
            facing = v % 10;
            shieldTime = timer;
        } else if (v / 10 == BODY_CODE) {
            shieldStock = v % 10;
            v = 0;
        } else if (v == BODY_CODE) {
            v = 0;
        } else if (v > 0 && v < 100000) {
            enemies[enemyCount++] = p;
        }
        grid[p] = v;
    }
}

static int enemyDistance(int p) {
    int d = 99;
    for (int i = 0; i < enemyCount; i++) {
        int m = manhattan(p, enemies[i]);
        if (m < d) d = m;
    }
    return d;
}

static void bfs(void) {
    int queue[N], front = 0, back = 0;
    for (int p = 0; p < N; p++) dist[p] = -1;
    dist[me] = 0;
    queue[back++] = me;
    while (front != back) {
        int p = queue[front++];
        for (int turn = 0; turn < 4; turn++) {
            int dir = (facing + turn) % 4;
            if (p == me && turn == 2) continue;
            int q = neighbour(p, dir);
            if (q < 0 || dist[q] >= 0) continue;
            bool immune = dist[p] < shieldTime;
            if (!immune && grid[q] > 0) continue;
            if (!immune && p == me && enemyDistance(q) <= 1) continue;
            dist[q] = dist[p] + 1;
            parent[q] = p;
            queue[back++] = q;
        }
    }
}

static int foodValue(int v) {
    if (v == -10000) return shieldStock < 2 ? 35 : 8;
    if (v == -100) return 3;
    return v < 0 ? -v * 10 : 0;
}

static int pickTarget(void) {
    int target = -1;
    double top = -1;
    for (int p = 0; p < N; p++) {
        if (dist[p] <= 0) continue;
        double rate = foodValue(grid[p]) / (dist[p] + 1.0);
        if (enemyDistance(p) < dist[p]) rate *= 0.35;  // they get there first
        if (rate > top) {
            top = rate;
            target = p;
        }
    }
    return target;
}

static int emergency(void) {
    if (shieldStock > 0) return 4;
    for (int dir = 0; dir < 4; dir++) {
        int q = neighbour(me, dir);
        if (q >= 0 && grid[q] <= 0 && (dir ^ 2) != facing) return dir;
    }
    return facing;
}

int main(void) {
    readInput();
    bfs();
    int step = pickTarget();
    if (step < 0) {
        printf("%d\n", emergency());
        return 0;
    }
    while (parent[step] != me) step = parent[step];
    int dir = 0;
    while (neighbour(me, dir) != step) dir++;
    printf("%d\n", dir);
    return 0;
}
