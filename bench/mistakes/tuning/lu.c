#include <stdio.h>

/* my own reader, the TA said it is faster than scanf */
int read_all(int *a, int max)
{
	int c, n = 0, neg = 0, in = 0;
	unsigned v = 0;
	while ((c = getchar()) != EOF) {
		if (c == '-') {
			neg = 1;
		} else if (c >= '0' && c <= '9') {
			v = v * 10 + (c - '0');
			in = 1;
		} else {
			if (in && n < max) a[n++] = neg ? 0 - v : v;
			v = neg = in = 0;
		}
	}
	if (in && n < max) a[n++] = neg ? 0 - v : v;
	return n;
}

int worth(int v)
{
	if (v == 0) return 0;
	if (v == -100 || v == -10000) return 2;
	if (v < 0 && v > -100) return -v;
	if (v < -10000) return -3;
}

/* add up the 3x3 square round p */
int square(int *a, int p)
{
	int i, j, sum = 0;
	for (i = -1; i <= 1; i++)
		for (j = -1; j <= 1; j++) {
			int r = p / 40 + i, c = p % 40 + j;
			if (r < 0 || r >= 30 || c < 0 || c >= 40) continue;
			sum += worth(a[r * 40 + c]);
		}
	return sum;
}

int crowd(int *a, int n)
{
	int i, pairs = 0;
	for (i = 0; i < n - 1; i++)
		if (a[i] > 0 && a[i + 1] > 0 || a[i + 1] < -10000) pairs++;
	return pairs;
}

int main()
{
	int a[1200] = {0};
	int step[4] = {-1, -40, 1, 40};
	int n, i, p = 0, d = 0, best = -100000, go = 0, fear;
	if (!(n = read_all(a, 1200))) {
		puts("0");
		return 0;
	}
	for (i = 0; i < n; i++) {
		if (a[i] / 10 == 9404) p = i, d = a[i] % 10;
		if (a[i] / 100 == -9404) p = i, d = -a[i] / 10 % 10;
	}
	fear = crowd(a, n) > 60 ? 200 : 100;
	for (i = 0; i < 4; i++) {
		int s, t = p + step[i];
		if (i == (d + 2) % 4 || t < 0 || t >= 1200) continue;
		if (i == 0 && p % 40 == 0) continue;
		if (i == 2 && p % 40 == 39) continue;
		s = square(a, t) + 3 * worth(a[t]);
		if (a[t] > 0) s -= fear;
		if (s > best) best = s, go = i;
	}
	printf("%d\n", go);
	return 0;
}
