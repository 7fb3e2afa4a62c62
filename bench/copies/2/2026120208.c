/* Dijkstra, O(n^2) version from the textbook. The board is a flat array. */
#include <stdio.h>

#define N    1200
#define W    40
#define INF  0x3f3f3f3f
#define HEAD 6208      /* 2026120208 */
#define BODY 2610208

int cells[N], cost[N], dist[N], prev[N];
char done[N];

/* neighbour of p in direction d, or -1 */
int next_cell(int p, int d)
{
	if (d == 0) return p % W ? p - 1 : -1;
	if (d == 1) return p >= W ? p - W : -1;
	if (d == 2) return (p + 1) % W ? p + 1 : -1;
	return p + W < N ? p + W : -1;
}

void build_costs(int me)
{
	int p, d, q;
	for (p = 0; p < N; p++)
		cost[p] = cells[p] < 0 ? 7 : 10;
	for (p = 0; p < N; p++) {
		if (cells[p] <= 0 || p == me || cells[p] == BODY || cells[p] / 10 == BODY)
			continue;
		cost[p] += 5000;
		for (d = 0; d < 4; d++)
			if ((q = next_cell(p, d)) >= 0)
				cost[q] += cells[p] < 100000 ? 250 : 6;
	}
}

void dijkstra(int src, int banned)
{
	int i, u, v, d;
	for (i = 0; i < N; i++)
		dist[i] = INF;
	dist[src] = 0;
	for (;;) {
		u = -1;
		for (i = 0; i < N; i++)
			if (!done[i] && (u < 0 || dist[i] < dist[u]))
				u = i;
		if (u < 0 || dist[u] == INF)
			break;
		done[u] = 1;
		for (d = 0; d < 4; d++) {
			v = next_cell(u, d);
			if (v < 0 || (u == src && d == banned))
				continue;
			if (dist[u] + cost[v] < dist[v]) {
				dist[v] = dist[u] + cost[v];
				prev[v] = u;
			}
		}
	}
}

int main(void)
{
	int p, d, me = 0, dir = 0, goal, top = 0;

	for (p = 0; p < N; p++) {
		scanf("%d", cells + p);
		if (cells[p] < -10000)
			cells[p] /= -10;
		if (cells[p] / 10 == HEAD)
			me = p, dir = cells[p] % 10;
	}
	build_costs(me);
	dijkstra(me, (dir + 2) & 3);

	goal = me == 620 ? 579 : 620;	/* the middle, if there is no bean */
	for (p = 0; p < N; p++) {
		if (cells[p] >= 0 || cells[p] <= -100)
			continue;
		if (-cells[p] * 10000 / (dist[p] + 15) > top) {
			top = -cells[p] * 10000 / (dist[p] + 15);
			goal = p;
		}
	}
	while (prev[goal] != me)
		goal = prev[goal];
	for (d = 0; next_cell(me, d) != goal; d++)
		;
	putchar(cost[goal] >= 5000 ? '4' : '0' + d);
	return 0;
}
