#include <stdio.h>
#include <math.h>

int A[30][40];

/* 0=不能走 */
int tong(int i, int j) {
	if (i < 0 || j < 0 || i > 29 || j > 39) return 0;
	int v = A[i][j];
	return v < 1 || v == 2610512 || v / 10 == 6512;
}

void zou(int d, int *i, int *j) {
	if (d % 2) *i += d - 2;
	else *j += d - 1;
}

/* 往d走一步之后的好坏 */
double haohuai(int i, int j, int d) {
	double s = 0;
	int k, huo = 0;
	zou(d, &i, &j);
	if (!tong(i, j)) return -1e9;
	for (k = 0; k < 1200; k++) {
		int v = A[k / 40][k % 40];
		double L = 0.5 + fabs(k / 40 - i + 0.0) + fabs(k % 40 - j + 0.0);
		if (v < 0) {
			double w = -v;
			if (w == 100) w = 0.2;
			if (w == 10000) w = 1.5;
			s += w / pow(L, 2);
		}
		if (v > 0 && v <= 99999 && v / 10 != 6512 && L <= 3.5) s -= 90 / pow(L, 3);
	}
	for (k = -1; k <= 1; k++) {
		int p = i, q = j;
		zou((d + 4 + k) % 4, &p, &q);
		if (tong(p, q)) huo = 1;
	}
	return huo ? s : s - 500;
}

int main() {
	int *p, *wo = &A[0][0];
	for (p = &A[0][0]; p < &A[0][0] + 1200; p++) {
		scanf("%d", p);
		if (*p < -10000) *p /= -10;
		if (*p / 10 == 6512) wo = p;
	}
	int wz = wo - &A[0][0], d, shuchu = 4;
	double f[5];
	f[4] = -1e9;
	for (d = 0; d < 4; d++) {
		if ((d ^ 2) == *wo % 10) continue;
		f[d] = haohuai(wz / 40, wz % 40, d);
		if (f[d] > f[shuchu]) shuchu = d;
	}
	printf("%d", shuchu);
	return 0;
}
