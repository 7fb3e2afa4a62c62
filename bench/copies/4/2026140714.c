/*********************************
 * Snake AI (recursive search)
 *********************************/
#include <stdio.h>
#include <stdlib.h>
#define ID_STR "2026140714"
#define MAP_H 30
#define MAP_W 40
#define LIMIT 7

const int vy[4] = { 0, -1, 0, 1 };
const int vx[4] = { -1, 0, 1, 0 };
const int weight[LIMIT] = { 100, 85, 72, 61, 52, 44, 37 };
int bean[MAP_H][MAP_W], block[MAP_H][MAP_W];
int opp_y[30], opp_x[30], opp_count;
int max_score = -99999999, final_move = 4;
int route[LIMIT];

/* penalty for being close to an opponent */
int penalty(int y, int x, int level)
{
	int p = 0;
	if (level > 2)
		return 0;
	for (int i = 0; i < opp_count; i++)
		if (abs(opp_y[i] - y) + abs(opp_x[i] - x) <= level + 1) p += 2400 >> (3 * level);
	return p;
}

void update(int score)
{
	if (score > max_score) { max_score = score; final_move = route[0]; }
}

void search(int y, int x, int face, int level, int score)
{
	if (level == LIMIT)
	{
		update(score - abs(y - 14) - abs(x - 19));
		return;
	}
	int moved = 0;
	for (int i = -1; i <= 1; i++)
	{
		int f = (face + i + 4) % 4;
		int yy = y + vy[f], xx = x + vx[f];
		if (yy < 0 || xx < 0 || yy >= MAP_H || xx >= MAP_W || block[yy][xx])
			continue;
		moved = 1;
		int old = bean[yy][xx];
		bean[yy][xx] = 0; /* eaten */
		route[level] = f;
		search(yy, xx, f, level + 1,
		       score + old * weight[level] - penalty(yy, xx, level));
		bean[yy][xx] = old;
	}
	if (!moved && level > 0)
		update(score - 5000 * (LIMIT - level));
}

int main(void)
{
	const char *who = getenv("SNAKEPIT_ID");
	if (who == NULL)
		who = ID_STR;
	int mark = (who[3] - '0') * 1000 + atoi(who + 7);
	int my_y = 0, my_x = 0, my_face = 0;
	for (int y = 0; y < MAP_H; y++)
	{
		for (int x = 0; x < MAP_W; x++)
		{
			int n;
			scanf("%d", &n);
			if (n < -100 && n != -10000)
				n = -n / 10;
			if (n > 0 && n / 10 == mark)
			{ /* me */
				my_y = y; my_x = x; my_face = n % 10;
			}
			else if (n > 0)
			{ /* some snake */
				int owner = (n >= 10000000 ? n / 10 : n) % 10000;
				if (n < 100000)
				{
					opp_y[opp_count] = y; opp_x[opp_count++] = x;
					block[y][x] = 1;
				}
				else if (owner != atoi(who + 6)) { block[y][x] = 1; }
			}
			else if (n > -100) { bean[y][x] = -n; }
			else if (n == -10000) { bean[y][x] = 1; }
		}
	}
	search(my_y, my_x, my_face, 0, 0);
	printf("%d\n", final_move);
	return 0;
}
