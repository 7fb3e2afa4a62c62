// snake.c -- pick the best food that nobody can steal
#include <stdlib.h>
#include <stdio.h>

#define ID "2026120311"
#define MANHATTAN(r1, c1, r2, c2) (abs((r1) - (r2)) + abs((c1) - (c2)))
#define KEY(i) (foodDist[i] * 2 - foodWorth[i] * 3)

enum { BLOCKED, RISKY, FINE };

int enemyR[25], enemyC[25], enemies;
int foodR[1200], foodC[1200], foodWorth[1200], foodDist[1200], foods;
int cells[30][40], level[4];
int myR, myC, myDir, hunger;
const int dc[4] = {-1, 0, 1, 0}, dr[4] = {0, -1, 0, 1};

void exchange(int *list, int at) {
	int keep = list[at + 1];
	list[at + 1] = list[at];
	list[at] = keep;
}

int sumOfFood(void) {
	int s = 0;
	for (int i = 0; i < foods; ++i) s += foodWorth[i];
	return s;
}

void sortFood(void) {
	int last = foods - 1;
	while (last > 0) {
		for (int at = 0; at < last; ++at) {
			if (KEY(at) <= KEY(at + 1)) continue;
			exchange(foodDist, at);
			exchange(foodWorth, at);
			exchange(foodC, at);
			exchange(foodR, at);
		}
		--last;
	}
}

int choose(void) {
	int f = -1, d, e;
	while (++f < foods) {
		e = 0;
		while (e < enemies && MANHATTAN(enemyR[e], enemyC[e], foodR[f], foodC[f]) > foodDist[f]) ++e;
		if (e == enemies)
			for (d = 0; d < 4; ++d)
				if (foodDist[f] > MANHATTAN(myR + dr[d], myC + dc[d], foodR[f], foodC[f]) && level[d] == FINE) return d;
	}
	int fallback = myDir;
	for (d = 0; d < 4; ++d) fallback = level[fallback] < level[d] ? d : fallback;
	if (level[fallback] == BLOCKED) return 4;
	return fallback;
}

void store(int r, int c, int v, int code) {
	cells[r][c] = v;
	if (v < 0) {
		if (v <= -100) foodWorth[foods] = 0;
		else foodWorth[foods] = -v;
		foodC[foods] = c;
		foodR[foods++] = r;
	} else if (v / 10 == code) {
		myDir = v % 10;
		myC = c;
		myR = r;
	} else if (v >= 10000 && v <= 99999) {
		enemyC[enemies] = c;
		enemyR[enemies++] = r;
	}
}

int main(void) {
	const char *s = getenv("SNAKEPIT_ID") ? getenv("SNAKEPIT_ID") : ID;
	for (int r = 0; r < 30; ++r)
		for (int c = 0; c < 40; ++c) {
			int v;
			scanf("%d", &v);
			store(r, c, v >= -100 || v == -10000 ? v : -v / 10, 1000 * (s[3] - '0') + atoi(s + 7));
		}
	for (int d = 0; d < 4; ++d) {
		int r = myR + dr[d], c = myC + dc[d];
		if (d == (myDir + 2) % 4 || r < 0 || c < 0 || r >= 30 || c >= 40 || cells[r][c] > 0) {
			level[d] = BLOCKED;
		} else {
			level[d] = FINE;
			for (int e = 0; e < enemies; ++e)
				if (1 == MANHATTAN(enemyR[e], enemyC[e], r, c)) level[d] = RISKY;
		}
	}
	if (hunger > 30) hunger -= sumOfFood();
	int f = foods;
	while (f--) foodDist[f] = MANHATTAN(myR, myC, foodR[f], foodC[f]);
	sortFood();
	printf("%d\n", choose());
	return 0;
}
