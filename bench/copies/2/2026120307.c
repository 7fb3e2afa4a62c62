// 人工势场法
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <math.h>

#define QIANG 0.6
#define SHENTI 0.9
#define SHETOU 14.0
#define DOUZI 8.0
#define JIAOLUO 2.2
#define M 40
#define N 30
#define MY_ID "2026120307"

static int a[N][M];
static int tiaoshi = 0;
struct Li { double fy; double fx; };
const int mx[4] = {-1, 0, 1, 0};
const int my[4] = {0, -1, 0, 1};

static struct Li heli(int y0, int x0, int shen);
static double quan(int v, int shen);

struct Li danwei(struct Li f)
{
	double mo = sqrt(f.fx * f.fx + f.fy * f.fy);
	if (mo > 0) { f.fx /= mo; f.fy /= mo; }
	return f;
}

int main(void)
{
	double zuida = -HUGE_VAL;
	int shuchu = 4, qian, cishu = 0;
	int cx = 0, sx = 0, sy = 0;
	const char* s = getenv("SNAKEPIT_ID");
	if (s == NULL) s = MY_ID;
	sscanf(s + 2, "%3d", &qian);
	int shen = qian * 10000 + atoi(s + 6);
	int tou = (s[3] - '0') * 1000 + atoi(s + 7);
	for (int i = 0; i < N; i++)
	{
		for (int j = 0; j < M; j++)
		{
			int v;
			scanf("%d", &v);
			cishu++;
			if (v < -100 && v != -10000) v = -v / 10;
			a[i][j] = v;
			if (v > 0 && v / 10 == tou) { cx = v % 10; sy = i; sx = j; }
		}
	}
	if (cishu > 5000) memset(a, 0, sizeof a);
	struct Li f = heli(sy, sx, shen);
	if (tiaoshi) fprintf(stderr, "%f %f\n", f.fx, f.fy);
	for (int k = 0; k < 4; k++)
	{
		int fan = k == (cx + 2) % 4;
		int j = sx + mx[k];
		int i = sy + my[k];
		if (!fan && i >= 0 && i < N && j >= 0 && j < M)
		{
			double neiji = f.fy * my[k] + f.fx * mx[k]; // 投影
			if (quan(a[i][j], shen) >= 0 && neiji > zuida) { shuchu = k; zuida = neiji; }
		}
	}
	printf("%d\n", shuchu);
	return 0;
}

static struct Li heli(int y0, int x0, int shen)
{
	struct Li f = {0.0, 0.0};
	for (int i = 0; i < N; i++)
	{
		for (int j = 0; j < M; j++)
		{
			if (i == y0 && j == x0) { continue; }
			double r = hypot(i - y0, j - x0);
			if (r > 100) { f.fx -= JIAOLUO; }
			double daxiao = quan(a[i][j], shen) / pow(r, 3.5);
			f.fx += daxiao * (j - x0);
			f.fy += daxiao * (i - y0);
		}
	}
	f.fx += QIANG / (x0 + 1) - QIANG / (M - x0);
	f.fy += QIANG / (y0 + 1) - QIANG / (N - y0);
	return f;
}

static double quan(int v, int shen)
{
	if (v == -100) { return DOUZI * 0.25; }
	if (v == -10000) { return DOUZI * 1.5; }
	if (v == 0 || v == shen || v / 10 == shen) { return 0.0; }
	if (v < 0) { return DOUZI * -v; }
	return v < 100000 ? -SHETOU : -SHENTI;
}
