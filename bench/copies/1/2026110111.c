#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define KONG 0
#define SHIWU 1
#define SHEN 2
#define TOU 3
#define KEZOU(g) ((g) >= 0 && leixing[g] < SHEN)
#define SIGE(f) for (f = 0; f <= 3; ++f)

int jiazhi[1200], leixing[1200];
int wo, chao, kucun, shengyu;
int keyi[4];
char biaoji[1200];
int bushu[1200], laiyuan[1200], dui[1200];
int ceshi = 0;

int pangbian(int g, int f)
{
	if (f == 3)
		return g < 1160 ? g + 40 : -1;
	else if (f == 2)
		return g % 40 != 39 ? g + 1 : -1;
	else if (f == 1)
		return g >= 40 ? g - 40 : -1;
	return g % 40 != 0 ? g - 1 : -1;
}

// 估价
int gujia(int z)
{
	switch (z)
	{
	case -100:
		return 0;
	case -10000:
		return 35;
	default:
		return -10 * z;
	}
}

int dao_zhongxin(int g)
{
	return abs(g / 40 - 15) + abs(g % 40 - 20);
}

// 沿着来的路退回去
int huitui(int g)
{
	int f;
	for (; laiyuan[g] != wo; g = laiyuan[g])
		;
	SIGE(f)
		if (g == pangbian(wo, f))
			return f;
	return -1;
}

int zhaomubiao()
{
	int mb = -1, a, b = 1, f;
	memset(bushu, -1, sizeof(bushu));
	dui[0] = wo;
	bushu[wo] = 0;
	for (a = 0; a < b; a++)
	{
		int g = dui[a];
		SIGE(f)
		{
			int x = pangbian(g, f);
			if ((g != wo || keyi[f]) && KEZOU(x) && bushu[x] == -1)
			{
				dui[b++] = x;
				laiyuan[x] = g;
				bushu[x] = 1 + bushu[g];
			}
		}
		if (jiazhi[g] <= 0)
			continue;
		if (mb < 0)
			mb = g;
		else if (jiazhi[mb] * (bushu[g] + 1) < jiazhi[g] * (bushu[mb] + 1))
			mb = g;
	}
	return mb;
}

int mianji(int g)
{
	if (KEZOU(g) && !biaoji[g])
	{
		int s = 1, f = 0;
		biaoji[g] = 1;
		while (f < 4)
			s += mianji(pangbian(g, f++));
		return s;
	}
	return 0;
}

int main()
{
	char *xh = getenv("SNAKEPIT_ID");
	if (xh == NULL)
		xh = "2026110111";
	long long n = atoll(xh);
	int shenma = n % 10000 + n / 100000 % 1000 * 10000;
	int touma = n % 1000 + n / 1000000 % 10 * 1000;
	int g = 0, z, f, e;
	while (g < 1200 && scanf("%d", &z) == 1)
	{
		int t = 0;
		if (-10000 > z)
		{
			t = -z % 10;
			z = -z / 10;
		}
		if (z >= 0)
		{
			if (shenma == z / 10)
				kucun = z % 10;
			else if (touma == z / 10)
			{
				shengyu = t;
				chao = z % 10;
				wo = g;
			}
			else if (!(z == 0 || z == shenma))
				leixing[g] = z >= 100000 ? SHEN : TOU;
		}
		else
		{
			jiazhi[g] = gujia(z);
			leixing[g] = SHIWU;
		}
		g++;
	}
	if (ceshi)
		fprintf(stderr, "%d\n", dao_zhongxin(wo));

	int geshu = 0, zuida = -1, beiyong = chao;
	SIGE(f)
	{
		g = pangbian(wo, f);
		if (g >= 0 && chao != (f ^ 2))
		{
			int qiang = 0;
			SIGE(e)
				if (pangbian(g, e) >= 0 && leixing[pangbian(g, e)] == TOU)
					qiang = 1;
			memset(biaoji, 0, sizeof(biaoji));
			biaoji[wo] = 1;
			int s = mianji(g);
			if (!(s < 18 || (qiang && shengyu <= 0)))
			{
				keyi[f] = 1;
				geshu++;
			}
			if (zuida < s)
			{
				beiyong = f;
				zuida = s;
			}
		}
	}

	g = zhaomubiao();
	if (g >= 0)
		printf("%d\n", huitui(g));
	else if (geshu != 0 || kucun <= 0 || shengyu != 0)
		printf("%d\n", beiyong);
	else
		printf("%d\n", 4);
	return 0;
}
