#include <stdio.h>
#include <stdlib.h>
#define FOR(i, n) for (i = 0; i < (n); i++)

typedef struct Pos { int x, y; } Pos;
Pos rival[1200], me;
int rivals, facing;
int mp[30][40];

int manhattan(Pos a, Pos b) {
	return abs(a.x - b.x) + abs(a.y - b.y);
}

/* 比我更靠近 p 的对手，没有就返回 NULL */
Pos *ahead(Pos p) {
	int i;
	FOR(i, rivals)
		if (manhattan(rival[i], p) < manhattan(me, p)) return &rival[i];
	return NULL;
}

int appeal(Pos p) {
	int v = -mp[p.x][p.y] * 1000 / (manhattan(me, p) + 1);
	Pos *other = ahead(p);
	if (other != NULL && manhattan(*other, p) < 6) v /= 4;
	return v;
}

int main() {
	int digit[10] = {2, 0, 1, 9, 1, 0, 1, 4, 0, 4}, student = 0, place = 1, k;
	for (k = 9; k >= 0; k--) {
		student += digit[k] * place;
		place *= 10;
	}
	int code = student / 1000000 % 10 * 1000 + student % 1000;
	int i, j, top = 0;
	Pos aim = {15, 20};
	FOR(i, 30) FOR(j, 40) {
		Pos here = {i, j};
		int v;
		scanf("%d", &mp[i][j]);
		v = mp[i][j];
		if (v < -10000) v /= -10;
		if (v / 10 == code) me = here, facing = v % 10;
		else if (v > 0 && v < 100000) rival[rivals++] = here;
	}
	FOR(i, 30) FOR(j, 40) {
		Pos here = {i, j};
		int v;
		if (mp[i][j] >= 0 || mp[i][j] < -10) continue;
		if ((v = appeal(here)) > top) top = v, aim = here;
	}
	Pos to[4] = {{me.x, me.y - 1}, {me.x - 1, me.y}, {me.x, me.y + 1}, {me.x + 1, me.y}};
	int res = 0, least = 1000000;
	FOR(i, 4) {
		if (to[i].x < 0 || to[i].x > 29 || to[i].y < 0 || to[i].y > 39) continue;
		if ((i + 2) % 4 == facing) continue;
		int w = manhattan(to[i], aim);
		if (mp[to[i].x][to[i].y] > 0) w += 500;
		FOR(j, rivals) if (manhattan(rival[j], to[i]) <= 1) w += 100;
		if (w < least) least = w, res = i;
	}
	printf("%d", res);
	return 0;
}
