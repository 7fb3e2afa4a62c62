#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define XUEHAO "2026120302"

#define ROWS 30
#define COLUMNS 40



int tu[30][40];

// 看某个方向第几格是什么，出界算1
int kan(int hang, int lie, int fx, int bushu) {
	switch (fx) {
		case 0: lie = lie-bushu; break;
		case 1: hang = hang-bushu; break;
		case 2: lie = lie+bushu; break;
		case 3: hang = hang+bushu; break;
	}
	if (lie < 0) return 1;
	if (hang < 0) return 1;
	if (lie > 39) return 1;
	if (hang > 29) return 1;
	return tu[hang][lie];
}

int main(void) {

	const char* id = getenv("SNAKEPIT_ID");
	if (id == NULL) id = XUEHAO;
	int bianhao = (id[3] - '0') * 1000 + atoi(id + 7);

	// 读入
	int tou_h = 0, tou_l = 0, chaoxiang = 0;
	for (int i = 0; i < ROWS; i++) {
		for (int j = 0; j < COLUMNS; j++) {
			int shu;
			scanf("%d", &shu);
			if (shu < -100 && shu != -10000) shu = -shu / 10;
			tu[i][j] = shu;
			if (shu > 0 && shu / 10 == bianhao) {
				tou_h = i;
				tou_l = j;
				chaoxiang = shu % 10;
			}
		}
	}
	srand(time(NULL));
	int zuo = (chaoxiang+3)%4;
	int you = (chaoxiang+1)%4;
	int qian_ge = kan(tou_h, tou_l, chaoxiang, 1);
	int zuo_ge = kan(tou_h, tou_l, zuo, 1);
	int you_ge = kan(tou_h, tou_l, you, 1);

	// 旁边有吃的先吃
	if (qian_ge < 0){printf("%d\n", chaoxiang);return 0;}
	if (you_ge < 0){printf("%d\n", you);return 0;}
	if (zuo_ge < 0){printf("%d\n", zuo);return 0;}

	// 前面还有几格空
	int kongwei = 0;
	while (kongwei < 6 && kan(tou_h, tou_l, chaoxiang, kongwei+1) <= 0)
		kongwei++;

	if (kongwei >= 4) {

		if (rand()%9 == 0 && you_ge == 0 && kan(tou_h, tou_l, you, 2) <= 0)
			printf("%d\n", you);
		else
			printf("%d\n", chaoxiang);
	} else if (you_ge == 0)
		printf("%d\n", you);
	else if (kongwei >= 2)
		printf("%d\n", chaoxiang);
	else if (zuo_ge == 0)
		printf("%d\n", zuo);
	else if (kongwei == 1)
		printf("%d\n", chaoxiang);
	else
		printf("4\n");
	return 0;
}
