#include <stdio.h>
#include <stdlib.h>

#define MY_ID "2026130407"
#define ROWS 30
#define COLUMNS 40
#define SHENDU 7   // 8以上怕超时

const int dx[4] = {0, -1, 0, 1};
const int dy[4] = {-1, 0, 1, 0};

int fenshu[ROWS][COLUMNS];   // 每格的分数
int zhangai[ROWS][COLUMNS];  // 1 障碍  2 敌人头附近

/* 递归：返回从(x,y)继续走能拿到的最高分 */
int dfs(int x, int y, int d, int ceng) {
	if (x < 0 || y < 0 || x >= ROWS || y >= COLUMNS || zhangai[x][y] == 1)
		return -3000 * (SHENDU + 1 - ceng);
	int yuan = fenshu[x][y];
	int de = yuan * (SHENDU + 3 - ceng);
	if (zhangai[x][y] == 2 && ceng <= 2) de -= 1200 / (ceng * ceng * ceng);
	if (ceng == SHENDU)
		return de - abs(x - 15) - abs(y - 20);  // 后期豆子都在中间
	fenshu[x][y] = 0;
	int zuihao = -1000000;
	for (int t = 3; t <= 5; t++) {
		int nd = (d + t) % 4;
		int r = dfs(x + dx[nd], y + dy[nd], nd, ceng + 1);
		if (r > zuihao) zuihao = r;
	}
	fenshu[x][y] = yuan;  // 回溯
	return de + zuihao;
}

void biaoji(int x, int y) {
	for (int i = 0; i < 4; i++) {
		int nx = x + dx[i], ny = y + dy[i];
		if (nx >= 0 && nx < ROWS && ny >= 0 && ny < COLUMNS && zhangai[nx][ny] == 0)
			zhangai[nx][ny] = 2;
	}
}

int main(void) {
	const char* id = getenv("SNAKEPIT_ID");
	if (id == NULL) id = MY_ID;
	int my_head = (id[3] - '0') * 1000 + atoi(id + 7);

	int hx = 0, hy = 0, heading = 0, dun = 0;
	for (int row = 0; row < ROWS; row++) {
		for (int column = 0; column < COLUMNS; column++) {
			int cell;
			scanf("%d", &cell);
			if (cell < -100 && cell != -10000) cell = -cell / 10;
			if (cell > 0 && cell / 10 == my_head) {
				hx = row;
				hy = column;
				heading = cell % 10;
				continue;
			}
			if (cell / 10 == 2610407) dun = cell % 10;
			else if (cell > 0 && cell != 2610407) {
				zhangai[row][column] = 1;
				if (cell <= 99999) biaoji(row, column);
			}
			if (cell < 0 && cell > -100) fenshu[row][column] = -cell * 6;
			if (cell == -10000) fenshu[row][column] = 11;
		}
	}

	int jieguo[4], ans = heading;
	for (int i = 0; i < 4; i++)
		jieguo[i] = dfs(hx + dx[i], hy + dy[i], i, 1);
	for (int i = 0; i < 4; i++)
		if (abs(i - heading) != 2 && jieguo[i] > jieguo[ans]) ans = i;
	if (jieguo[ans] < -18000 && dun > 0) ans = 4;
	printf("%d\n", ans);
	return 0;
}
