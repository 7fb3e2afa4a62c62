#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define XUEHAO "2026140612"

/* 思路：豆子的"香味"一圈一圈扩散，蛇身挡住香味，往最香的地方走 */

int tu[30][40];
float wei[30][40], xin[30][40];
int tou_y, tou_x, chaoxiang, dun_shu, dun_shijian;

void duru()
{
	char s[20], tou[8], bozi[12];
	int i, j;
	sprintf(tou, "%c%s", XUEHAO[3], XUEHAO + 7);
	sprintf(bozi, "%.3s%s", XUEHAO + 2, XUEHAO + 6);
	for (i = 0; i < 30; i++)
		for (j = 0; j < 40; j++) {
			scanf("%s", s);
			tu[i][j] = atoi(s);
			if (strlen(s) == 5 && strncmp(s, tou, 4) == 0) {
				tou_y = i; tou_x = j; chaoxiang = s[4] - '0';
			}
			if (strlen(s) == 7 && s[0] == '-') {	/* 带盾的头 */
				tu[i][j] = 1;
				if (strncmp(s + 1, tou, 4) == 0) {
					tou_y = i; tou_x = j; chaoxiang = s[5] - '0';
					dun_shijian = s[6] - '0';
				}
			}
			if (strlen(s) == 8 && strncmp(s, bozi, 7) == 0)
				dun_shu = s[7] - '0';
		}
}

float qu(int y, int x)
{
	if (y < 0 || y > 29 || x < 0 || x > 39) return 0;
	return wei[y][x];
}

void kuosan()
{
	int i, j;
	for (i = 0; i < 30; i++)
		for (j = 0; j < 40; j++) {
			if (tu[i][j] > 0) { xin[i][j] = 0; continue; }
			xin[i][j] = 0.23f * (qu(i - 1, j) + qu(i + 1, j) + qu(i, j - 1) + qu(i, j + 1)) + 0.001f;
			if (tu[i][j] == -10000) xin[i][j] += 4;
			else if (tu[i][j] != -100) xin[i][j] -= tu[i][j];
		}
	memcpy(wei, xin, sizeof(wei));
}

int main()
{
	int n;
	float zuo, shang, you, xia;
	duru();
	for (n = 0; n < 35; n++) kuosan();

	zuo = chaoxiang == 2 ? -1 : qu(tou_y, tou_x - 1);
	shang = chaoxiang == 3 ? -1 : qu(tou_y - 1, tou_x);
	you = chaoxiang == 0 ? -1 : qu(tou_y, tou_x + 1);
	xia = chaoxiang == 1 ? -1 : qu(tou_y + 1, tou_x);

	if (zuo <= 0 && shang <= 0 && you <= 0 && xia <= 0) {
		/* 被围住了 */
		if (dun_shu > 0 && dun_shijian == 0) printf("4");
		else printf("%d", chaoxiang);
	}
	else if (shang >= zuo && shang >= you && shang >= xia) printf("1");
	else if (xia >= zuo && xia >= you) printf("3");
	else if (zuo >= you) printf("0");
	else printf("2");
	return 0;
}
