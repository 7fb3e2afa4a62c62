#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

#define ROW_N 30
#define COL_N 40
#define CELLS (ROW_N * COL_N)
#define TOU 6502
#define SHEN 2610502

int dunN, dunT;
int fx, wo;
int tiaoshi = 0, huihe;
int dn, diren[64];
int pre[CELLS], mp[CELLS], bushu[CELLS];

int baoming(void);
int jiazhi(int v);
void guangsou(void);
void dayin(void);
int juli(int u, int w);
int xuan(void);
// 统计豆子
int shudou(void);
void duru(void);
int lidiren(int u);
int xiayige(int u, int d1);

int main(void)
{
	duru();
	guangsou();
	if (tiaoshi) dayin();
	int pos = xuan();
	if (pos < 0)
	{
		printf("%d\n", baoming());
		return 0;
	}
	while (pre[pos] != wo) pos = pre[pos];
	int d1 = 0;
	while (xiayige(wo, d1) != pos) d1++;
	printf("%d\n", d1);
	return 0;
}

int baoming(void)
{
	if (dunN > 0) return 4;
	for (int d1 = 0; d1 < 4; d1++)
	{
		int w = xiayige(wo, d1);
		if (w >= 0 && mp[w] <= 0 && (d1 ^ 2) != fx) return d1;
	}
	return fx;
}

int jiazhi(int v)
{
	if (v == -10000) return dunN < 2 ? 35 : 8;
	if (v == -100) return 3;
	return v < 0 ? -v * 10 : 0;
}

void guangsou(void)
{
	int dl[CELLS], hh = 0, tt = 0;
	for (int u = 0; u < CELLS; u++) bushu[u] = -1;
	bushu[wo] = 0;
	dl[tt++] = wo;
	while (hh != tt)
	{
		int u = dl[hh++];
		for (int z = 0; z < 4; z++)
		{
			int d1 = (fx + z) % 4;
			if (u == wo && z == 2) continue;
			int w = xiayige(u, d1);
			if (w < 0 || bushu[w] >= 0) continue;
			bool wudi = bushu[u] < dunT;
			if (!wudi && mp[w] > 0) continue;
			if (!wudi && u == wo && lidiren(w) <= 1) continue;
			dl[tt++] = w;
			pre[w] = u;
			bushu[w] = bushu[u] + 1;
		}
	}
}

void dayin(void)
{
	for (int u = 0; u < CELLS; u++)
	{
		fprintf(stderr, "%3d", bushu[u]);
		if (u % COL_N == COL_N - 1) fprintf(stderr, "\n");
	}
}

int juli(int u, int w)
{
	return abs(u / COL_N - w / COL_N) + abs(u % COL_N - w % COL_N);
}

int xuan(void)
{
	double mx = -1;
	int beiyong = 0;
	int mubiao = -1;
	if (dn < 0) return beiyong;
	for (int u = 0; u < CELLS; u++)
	{
		if (bushu[u] <= 0) continue;
		double bi = jiazhi(mp[u]) / (bushu[u] + 1.0);
		if (lidiren(u) < bushu[u]) bi *= 0.35;
		if (bi > mx)
		{
			mx = bi;
			mubiao = u;
		}
	}
	return mubiao;
}

// 统计豆子
int shudou(void)
{
	int c = 0;
	for (int u = 0; u < CELLS; u++)
		if (mp[u] < 0) c++;
	return c;
}

void duru(void)
{
	for (int u = 0; u < CELLS; u++)
	{
		int v, sy = 0;
		scanf("%d", &v);
		if (v < -10000)
		{
			sy = -v % 10;
			v = -v / 10;
		}
		if (v / 10 == TOU)
		{
			dunT = sy;
			fx = v % 10;
			wo = u;
		}
		else if (v / 10 == SHEN)
		{
			dunN = v % 10;
			v = 0;
		}
		else if (v == SHEN)
		{
			v = 0;
		}
		else if (v > 0 && v < 100000)
		{
			diren[dn++] = u;
		}
		mp[u] = v;
	}
}

int lidiren(int u)
{
	int d = 99;
	for (int i = 0; i < dn; i++)
	{
		int m = juli(u, diren[i]);
		if (m < d) d = m;
	}
	return d;
}

int xiayige(int u, int d1)
{
	switch (d1)
	{
		case 0: return u % COL_N == 0 ? -1 : u - 1;
		case 1: return u < COL_N ? -1 : u - COL_N;
		case 2: return u % COL_N == COL_N - 1 ? -1 : u + 1;
		default: return u + COL_N >= CELLS ? -1 : u + COL_N;
	}
}
