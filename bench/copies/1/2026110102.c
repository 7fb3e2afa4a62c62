// 贪吃蛇：看哪个方向吃的多
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define XUEHAO "2026110102"
#define HANG 30
#define LIE 40
#define SHIYE 8

const int hb[4] = { 0, -1, 0, 1 };
const int lb[4] = { -1, 0, 1, 0 };

int main(void)
{
	const char* xh = getenv("SNAKEPIT_ID");
	if (xh == NULL)
		xh = XUEHAO;
	int shetou = (xh[3] - '0') * 1000 + atoi(xh + 7);
	int tu[30][40];
	int th = 0, tl = 0, chaoxiang = 0;
	// 读入
	for (int i = 0; i < HANG; i++)
	{
		for (int j = 0; j < LIE; j++)
		{
			int ge;
			scanf("%d", &ge);
			if (ge < -100 && ge != -10000)
				ge = -ge / 10;
			tu[i][j] = ge;
			if (ge > 0 && ge / 10 == shetou)
			{
				th = i;
				tl = j;
				chaoxiang = ge % 10;
			}
		}
	}
	// 能走的方向
	int kexuan[4], geshu = 0;
	for (int f = 0; f < 4; f++)
	{
		int i = th + hb[f];
		int j = tl + lb[f];
		int diaotou = f == (chaoxiang + 2) % 4;
		if (!diaotou && i >= 0 && i < HANG && j >= 0 && j < LIE && tu[i][j] <= 0)
		{
			kexuan[geshu++] = f;
		}
	}
	if (geshu == 0)
	{
		printf("4\n");
		return 0;
	}
	int zuiduo = 0, zou = -1;
	for (int k = 0; k < geshu; k++)
	{
		int he = 0;
		for (int bu = 1; bu <= SHIYE; bu++)
		{
			int p = th + bu * hb[kexuan[k]];
			int q = tl + bu * lb[kexuan[k]];
			if (p < 0 || q < 0 || p > 29 || q > 39)
				break;
			if (tu[p][q] > 0)
				break;
			if (tu[p][q] < 0)
				he = he + SHIYE + 1 - bu; // 越近越好
		}
		if (he > zuiduo)
		{
			zuiduo = he;
			zou = kexuan[k];
		}
	}
	srand(time(NULL));
	if (zou == -1)
	{
		zou = kexuan[rand() % geshu];
		for (int k = 0; k < geshu; k++)
			if (kexuan[k] == chaoxiang && rand() % 4 != 0)
				zou = chaoxiang;
	}
	printf("%d\n", zou);
	return 0;
}
