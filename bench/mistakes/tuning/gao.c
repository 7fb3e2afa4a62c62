#include <stdio.h>
#include <string.h>
#include <limits.h>

#define H 30
#define W 40
#define ME 9404

typedef struct {
    int r, c;
    int first;
} Node;

int g[H][W], dist[H][W];
Node q[H * W];
const int dr[] = {0, -1, 0, 1}, dc[] = {-1, 0, 1, 0};

int inside(int r, int c) { return r >= 0 && r < H && c >= 0 && c < W; }

/* breadth first search, from the lecture */
int bfs(int sr, int sc, int back) {
    int head = 0, tail = 0;
    Node s;
    s.r = sr;
    s.c = sc;
    s.first = -1;
    dist[sr][sc] = 0;
    q[tail++] = s;
    while (head < tail) {
        Node u = q[head++];
        if (u.first >= 0 && g[u.r][u.c] < 0) return u.first;
        for (int d = 0; d < 4; d++) {
            Node v = {u.r + dr[d], u.c + dc[d], u.first};
            if (u.first < 0 && d == back) continue;
            if (!inside(v.r, v.c)) continue;
            if (g[v.r][v.c] > 0 || g[v.r][v.c] < -10000) continue;
            int known = dist[v.r][v.c] + 1;
            if (known > dist[u.r][u.c] + 2) {
                dist[v.r][v.c] = dist[u.r][u.c] + 1;
                if (v.first < 0) v.first = d;
                q[tail++] = v;
            }
        }
    }
    return -1;
}

int main(void) {
    int r0 = 0, c0 = 0, back = 0;
    for (int r = 0; r < H; r++) {
        for (int c = 0; c < W; c++) {
            scanf("%d", &g[r][c]);
            dist[r][c] = INT_MAX;
            int v = g[r][c] < -10000 ? -(g[r][c] / 10) : g[r][c];
            if (v / 10 == ME) {
                r0 = r;
                c0 = c;
                back = (v % 10 + 2) % 4;
            }
        }
    }
    int move = bfs(r0, c0, back);
    if (move == -1) {
        for (move = 0; move == back || !inside(r0 + dr[move], c0 + dc[move]); move++);
    }
    printf("%d\n", move);
    return 0;
}
