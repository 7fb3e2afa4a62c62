#include <stdio.h>
#include <math.h>

// 把地图分成 3*4 个区，往豆子最多的区走
int a[30][40];

void tally(int total[3][4], int num[3][4])
{
	for (int i = 0; i < 30; ++i)
		for (int j = 0; j < 40; ++j)
			if (a[i][j] < 0 && a[i][j] >= -10)
			{
				total[i / 10][j / 10] -= a[i][j];
				num[j / 10][i / 10]++;
			}
}

int main()
{
	int total[3][4] = {0};
	int num[3][4] = {0};
	int x = 0, y = 0, t = 0, flag = 0;
	for (int i = 0; i < 30; ++i)
		for (int j = 0; j < 40; ++j)
		{
			scanf("%d", &a[i][j]);
			for (int k = 0; k < 4; ++k)
				if (a[i][j] == 94040 + k || a[i][j] / 10 == -94040 - k)
					x = i, y = j, t = k;
		}
	tally(total, num);
	int gx = 15, gy = 20, rich = 0;
	for (int i = 0; i < 3; ++i)
		for (int j = 0; j < 4; ++j)
		{
			if (num[i][j] == 0) continue;
			int s = total[i][j] + total[i][j] / num[i][j];
			if (s > rich) rich = s, gx = i * 10 + 5, gy = j * 10 + 5;
		}
	int nx[4] = {x, x - 1, x, x + 1};
	int ny[4] = {y - 1, y, y + 1, y};
	int out = 0;
	double shortest = 1e9;
	for (int k = 0; k < 4; ++k)
	{
		if (nx[k] == -1 || nx[k] == 30 || ny[k] == -1 || ny[k] == 40) continue;
		if (k != t && k % 2 == t % 2) continue; // 不能掉头
		double len = hypot(nx[k] - gx, ny[k] - gy);
		int what = a[nx[k]][ny[k]];
		if (what > 0 || what < -10000) len += 100;
		else if (what < 0) len -= 5;
		if (len < shortest) shortest = len, out = k;
	}
	printf("%d\n", out);
	return 0;
}
