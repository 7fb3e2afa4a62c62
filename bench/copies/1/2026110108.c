// 最短路算法
#include <string.h>
#include <stdio.h>
#include <stdlib.h>

#define FOR(v, m) for (int v = 0; v < (m); v++)
#define LL 40
#define HH 30
#define WO "2026110108"

int dl[2048][2];
char zaidui[HH][LL];
int qidian[HH][LL];
int lucheng[HH][LL];
int quan[HH][LL];
int tu[HH][LL];
int beifen[HH][LL];
const int youxian[4] = {1, 3, 0, 2};
const int py[4] = {-1, 0, 1, 0};
const int px[4] = {0, -1, 0, 1};

void zuiduanlu(int x0, int y0, int jinzhi);
int hefa(int x, int y);

int manhadun(int x1, int y1, int x2, int y2) {
    return abs(x1 - x2) + abs(y1 - y2);
}

int main(void) {
    int dun = 0, fx = 0, ty = 0, tx = 0;
    int qian, hou, huihe = 0;
    double zuihao = 0;
    const char* xh = getenv("SNAKEPIT_ID");
    if (xh == NULL) xh = WO;
    sscanf(xh, "%*2d%3d%*1d%4d", &qian, &hou);
    int shen = qian * 10000 + hou;
    int tou = (xh[3] - '0') * 1000 + atoi(xh + 7);

    // 输入
    FOR(x, HH) FOR(y, LL) {
        int e;
        quan[x][y] = 4;
        scanf("%d", &e);
        if (e < -100 && e != -10000)
            e = -e / 10;
        if (e / 10 == shen)
            dun = e % 10, e = 0;
        if (e > 0 && e / 10 == tou)
            fx = e % 10, tx = x, ty = y, e = 0;
        tu[x][y] = e == shen ? 0 : e;
    }
    int my = 20, mx = tx == 15 ? 14 : 15;
    if (huihe > 240) {
        memcpy(beifen, tu, sizeof tu);
        mx = manhadun(tx, ty, 0, 0) % HH;
    }

    // 算权值
    FOR(x, HH) FOR(y, LL) if (tu[x][y] > 0) {
        FOR(f, 4) {
            int ny = y + py[f], nx = x + px[f];
            if (hefa(nx, ny))
                quan[nx][ny] += tu[x][y] < 100000 ? (f == tu[x][y] % 10 ? 120 : 60) : 1;
        }
        quan[x][y] += 1000;
    }
    zuiduanlu(tx, ty, (fx + 2) % 4);

    FOR(x, HH) FOR(y, LL) if (tu[x][y] < 0 && tu[x][y] != -100) {
        double bi = (tu[x][y] == -10000 ? (dun < 2 ? 6 : 1) : -tu[x][y]) / (lucheng[x][y] + 3.0);
        if (bi > zuihao)
            mx = x, my = y, zuihao = bi;
    }
    int daan = qidian[mx][my];
    if (dun && quan[tx + px[daan]][ty + py[daan]] >= 1000)
        daan = 4;
    if (daan > 4)
        daan = fx;
    printf("%d\n", daan);
    return 0;
}

void qingkong() {
    FOR(x, HH) FOR(y, LL) beifen[x][y] = 0;
}

void zuiduanlu(int x0, int y0, int jinzhi) {
    int wei = 1, shou = 0, cishu = 0;
    dl[0][1] = y0, dl[0][0] = x0;
    memset(lucheng, 0x3f, sizeof lucheng);
    lucheng[x0][y0] = 0;
    while (shou != wei) {
        int y = dl[shou][1], x = dl[shou][0];
        zaidui[x][y] = 0, shou = (shou + 1) & 2047;
        cishu++;
        FOR(n, 4) {
            int kaishi = x == x0 && y == y0;
            int f = youxian[n], nx = x + px[f], ny = y + py[f];
            if (!hefa(nx, ny) || (kaishi && f == jinzhi))
                continue;
            if (lucheng[x][y] + quan[nx][ny] < lucheng[nx][ny]) {
                qidian[nx][ny] = kaishi ? f : qidian[x][y];
                lucheng[nx][ny] = lucheng[x][y] + quan[nx][ny];
                if (!zaidui[nx][ny])
                    dl[wei][0] = nx, dl[wei][1] = ny, zaidui[nx][ny] = 1, wei = (wei + 1) & 2047;
            }
        }
    }
}

int hefa(int x, int y) {
    return x >= 0 && y >= 0 && x < HH && y < LL;
}
