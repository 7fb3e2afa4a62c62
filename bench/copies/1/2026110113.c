/*
 * The board is one long array with a frame of wall round it,
 * so no bounds checks are needed.
 */
#include <stdio.h>

enum { PITCH = 42, AREA = 32 * PITCH, HEAD_KEY = 6113, BODY_KEY = 2610113 };
enum { OPEN = 1, EDIBLE = 2, FOE_HEAD = 4 };

static const int delta[] = { -1, -PITCH, +1, +PITCH };
static unsigned char flags[AREA];
static int origin = PITCH + 1, backwards;

static unsigned char classify(int raw, int where)
{
	if (raw < -10000)
		raw /= -10;
	if (raw == 0 || raw == -100)
		return OPEN;
	if (raw < 0)
		return OPEN | EDIBLE;
	if (raw / 10 == HEAD_KEY) {
		origin = where;
		backwards = (raw % 10) ^ 2;
		return 0;
	}
	if (raw == BODY_KEY || raw / 10 == BODY_KEY)
		return OPEN;
	return raw > 99999 ? 0 : FOE_HEAD;
}

static int threatened(int at)
{
	return (flags[at - 1] | flags[at + 1] | flags[at - PITCH] | flags[at + PITCH]) & FOE_HEAD;
}

/* via[] holds the opening move plus one, 0 = not reached yet */
static int plan(int careful)
{
	char via[AREA] = { 0 };
	short line[AREA], *get = line, *put = line;
	int latest = 0;

	*put++ = origin;
	do {
		int from = *get++;
		for (int m = 0; m != 4; ++m) {
			int to = from + delta[m];
			if (via[to] || !(flags[to] & OPEN))
				continue;
			if (from == origin && (m == backwards || (careful && threatened(to))))
				continue;
			latest = via[to] = from == origin ? m + 1 : via[from];
			if (flags[to] & EDIBLE)
				return latest;
			*put++ = to;
		}
	} while (get != put);
	return latest;
}

int main(void)
{
	int raw;
	for (int n = 0; n < 1200 && scanf("%d", &raw) == 1; ++n) {
		int where = (n / 40 + 1) * PITCH + n % 40 + 1;
		flags[where] = classify(raw, where);
	}
	for (int careful = 1; careful >= 0; --careful) {
		int m = plan(careful);
		if (m) {
			putchar('0' + m - 1);
			return 0;
		}
	}
	putchar('4');
	return 0;
}
