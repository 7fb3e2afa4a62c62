/* 思路：一圈一圈向外找食物，找到就记在文件里，没被吃掉就不换目标 */
#include <stdio.h>
#include <stdlib.h>

#define MY_ID "2026110012" /* Put your own ID here. */

#define ROWS 30
#define COLUMNS 40

/* How one step changes the row and the column: left, up, right, down. */
const int row_step[4] = {0, -1, 0, 1};
const int column_step[4] = {-1, 0, 1, 0};

int qipan[ROWS][COLUMNS];

int get(int row, int column) {
	if (row < 0 || row >= ROWS || column < 0 || column >= COLUMNS)
		return 99999999; /* 墙 */
	return qipan[row][column];
}

int haochi(int row, int column) {
	int v = get(row, column);
	return v == -10000 || (v <= -2 && v >= -10); /* 1分的不值得去 */
}

void zhao(int row, int column, int *pr, int *pc) {
	for (int quan = 1; quan < 70; quan++) {
		for (int a = -quan; a <= quan; a++) {
			int b = quan - abs(a);
			if (haochi(row + a, column + b)) {
				*pr = row + a;
				*pc = column + b;
				return;
			}
			if (haochi(row + a, column - b)) {
				*pr = row + a;
				*pc = column - b;
				return;
			}
		}
	}
	*pr = ROWS / 2;
	*pc = COLUMNS / 2;
}

int main(void) {
	/* snakepit tells each bot its ID. Elsewhere, the one written above is used. */
	const char* id = getenv("SNAKEPIT_ID");
	if (id == NULL) id = MY_ID;
	int my_head = (id[3] - '0') * 1000 + atoi(id + 7);

	int head_row = 0, head_column = 0, heading = 0;
	for (int row = 0; row < ROWS; row++) {
		for (int column = 0; column < COLUMNS; column++) {
			int cell;
			scanf("%d", &cell);
			if (cell < -100 && cell != -10000) cell = -cell / 10;
			if (cell > 0 && cell / 10 == my_head) {
				head_row = row;
				head_column = column;
				heading = cell % 10;
			}
			qipan[row][column] = cell;
		}
	}

	int mr = -1, mc = -1, naixin = 0;
	FILE *fp = fopen("mubiao.txt", "r");
	if (fp != NULL) {
		fscanf(fp, "%d%d%d", &mr, &mc, &naixin);
		fclose(fp);
	}
	if (naixin <= 0 || !haochi(mr, mc)) {
		zhao(head_row, head_column, &mr, &mc);
		naixin = 12; /* 最多追12步 */
	}
	fp = fopen("mubiao.txt", "w");
	if (fp != NULL) {
		fprintf(fp, "%d %d %d", mr, mc, naixin - 1);
		fclose(fp);
	}

	/* 差得多的方向先走 */
	int heng = mc < head_column ? 0 : 2;
	int shu = mr < head_row ? 1 : 3;
	int xiang[4];
	if (abs(mc - head_column) >= abs(mr - head_row)) {
		xiang[0] = heng;
		xiang[1] = shu;
	} else {
		xiang[0] = shu;
		xiang[1] = heng;
	}
	xiang[2] = (xiang[1] + 2) % 4;
	xiang[3] = (xiang[0] + 2) % 4;

	for (int i = 0; i < 4; i++) {
		int move = xiang[i];
		int turns_back = move == (heading + 2) % 4;
		int v = get(head_row + row_step[move], head_column + column_step[move]);
		if (!turns_back && (v <= 0 || v == 2610012)) {
			printf("%d\n", move);
			return 0;
		}
	}
	printf("4\n");
	return 0;
}
