// 评估函数法
#include <time.h>
#include <string.h>
#include <stdlib.h>
#include <stdio.h>

#define XUEHAO "2026130505"
#define GAO 30
#define KUAN 40
#define JIENEI(a, b) ((a) >= 0 && (b) >= 0 && (a) < GAO && (b) < KUAN)
#define SILU (-9999)
#define ZUISHAO 18

struct She { int x, y, fx; } she;
int biao[GAO][KUAN], qipan[GAO][KUAN];
int moshi = 1;
const int py[4] = {-1, 0, 1, 0};
const int px[4] = {0, -1, 0, 1};

int tianchong(int a, int b)
{
	if (JIENEI(a, b) && !biao[a][b] && qipan[a][b] <= 0)
	{
		int he = 1;
		biao[a][b] = 1;
		he += tianchong(a + 1, b);
		he += tianchong(a - 1, b);
		he += tianchong(a, b + 1);
		he += tianchong(a, b - 1);
		return he;
	}
	return 0;
}

int daozhongxin(int a, int b)
{
	return abs(a - GAO / 2) + abs(b - KUAN / 2);
}

int pinggu(int k)
{
	int b = she.y + py[k], a = she.x + px[k];
	if (!(JIENEI(a, b) && qipan[a][b] <= 0 && k != (she.fx + 2) % 4))
		return SILU;
	int bj = 0, zhaodao = 0;
	while (bj < 25)
	{
		int u = -bj;
		while (u <= bj && !zhaodao)
		{
			int v = bj - abs(u);
			if (JIENEI(a + u, b - v) && qipan[a + u][b - v] < 0) zhaodao = 1;
			if (JIENEI(a + u, b + v) && qipan[a + u][b + v] < 0) zhaodao = 1;
			u++;
		}
		if (zhaodao) break;
		bj++;
	}
	int fen = 300 - bj * 10;
	if (!(a != 0 && b != 0 && a != GAO - 1 && b != KUAN - 1)) fen = fen - 4;
	for (int i = a - 1; i < a + 2; i++)
		for (int j = b - 1; j < b + 2; j++)
		{
			if (!JIENEI(i, j)) continue;
			if (100000 > qipan[i][j] && 0 < qipan[i][j]) fen = fen - 120;
		}
	if (moshi == 2) fen -= daozhongxin(a, b);
	memset(biao, 0, sizeof(biao));
	int kong = tianchong(a, b);
	fen -= kong >= ZUISHAO ? 0 : 40 * (ZUISHAO - kong);
	return fen + rand() % 6;
}

void shuru(int tou)
{
	int i = 0, z;
	while (i < GAO)
	{
		for (int j = 0; j < KUAN; j++)
		{
			scanf("%d", &z);
			if (z != -10000 && z < -100) z = -z / 10;
			if (z <= 0 || z / 10 != tou) qipan[i][j] = z;
			else
			{
				qipan[i][j] = 1000000;
				she.fx = z % 10;
				she.y = j;
				she.x = i;
			}
		}
		i++;
	}
}

int main()
{
	int f[4], hao = 0, k;
	const char *xh = getenv("SNAKEPIT_ID");
	srand(time(NULL));
	if (!xh) xh = XUEHAO;
	shuru(atoi(xh + 7) + 1000 * (xh[3] - '0'));
	for (k = 0; k < 4; k++) f[k] = pinggu(k);
	k = 0;
	while (++k < 4) hao = f[hao] < f[k] ? k : hao;
	if (f[hao] != SILU) printf("%d\n", hao);
	else printf("4\n");
	return 0;
}
