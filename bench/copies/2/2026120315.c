/*
 * Tries every sequence of seven turns. A sequence is a number in base 3:
 * digit 0 = turn left, 1 = keep going, 2 = turn right.
 */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#define SEQUENCES 2187

typedef struct { int x, y; } Spot;

static int raw[1200];
static int reach[3][1200]; /* reach[n][i]: opponents at most n steps from i */

static int taxi(Spot a, Spot b) { return abs(a.x - b.x) + abs(a.y - b.y); }

static void note_opponent(Spot at)
{
	for (int i = 0; i < 1200; i++)
		for (int n = taxi(at, (Spot){ i % 40, i / 40 }); n < 3; n++)
			reach[n][i]++;
}

static int simulate(int sequence, Spot at, int course)
{
	static const int fine[] = { 800, 40 };
	int trail[7], result = 0;

	for (int n = 0, unit = SEQUENCES / 3; n < 7; n++, unit /= 3) {
		course = (course + sequence / unit % 3 - 1) & 3;
		if (course & 1)
			at.y += course - 2;
		else
			at.x += course - 1;

		int i = trail[n] = 40 * at.y + at.x;
		int crash = (unsigned)at.x > 39 || (unsigned)at.y > 29 || raw[i] > 0;
		for (int old = 0; old < n; old++)
			crash |= trail[old] == i;
		if (crash)
			return result - (7 - n) * 300;

		result += (11 - n) * (raw[i] > -100 ? -3 * raw[i] : raw[i] == -100 ? 1 : 4);
		if (n < 2)
			result -= fine[n] * reach[n + 1][i];
	}
	return result - taxi(at, (Spot){ 19, 14 }) / 2;
}

int main(void)
{
	const char *login = getenv("SNAKEPIT_ID");
	int digit, ending, course = 0;
	Spot start = { 0, 0 };

	sscanf(login ? login : "2026120315", "%*3c%1d%*3c%d", &digit, &ending);
	for (int i = 0; i < 1200; i++) {
		scanf("%d", &raw[i]);
		if (raw[i] < -10000)
			raw[i] /= -10;
		if (raw[i] < 1 || raw[i] > 99999)
			continue;
		Spot here = { i % 40, i / 40 };
		if (raw[i] / 10 != 1000 * digit + ending) {
			note_opponent(here);
		} else {
			start = here;
			course = raw[i] % 10;
		}
	}

	int champion = 0, high = INT_MIN;
	for (int s = 0; s < SEQUENCES; s++) {
		int outcome = simulate(s, start, course);
		if (outcome > high)
			high = outcome, champion = s;
	}
	if (high <= -2100)
		puts("4");
	else
		printf("%d\n", (course + champion / 729 + 3) % 4);
	return 0;
}
