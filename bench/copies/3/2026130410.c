/*******************************
 * 程序设计基础 贪吃蛇
 * 学号 2026130410
 * 思路：把食物排序，选第一个拐一次弯就能到的
 *******************************/
#include <stdio.h>
#include <stdlib.h>

#define LEFT 0
#define UP 1
#define RIGHT 2
#define DOWN 3

struct Food {
    int x;
    int y;
    int cost;
} food[1200];

int n = 0;
int s[30][40];
int hx, hy, dir;

int ok(int x, int y)
{
    if (x < 0 || x > 39 || y < 0 || y > 29) {
        return 0;
    }
    return s[y][x] <= 0 || s[y][x] == 2610410;
}

void sort_food()
{
    int i, j;
    struct Food temp;
    for (i = 0; i < n - 1; i++) {
        for (j = 0; j < n - 1 - i; j++) {
            if (food[j].cost > food[j + 1].cost) {
                temp = food[j];
                food[j] = food[j + 1];
                food[j + 1] = temp;
            }
        }
    }
}

/* heng=1 先横后竖，heng=0 先竖后横。走不通返回-1 */
int try_path(struct Food *p, int heng)
{
    int x = hx, y = hy, first = -1, d;
    while (x != p->x || y != p->y) {
        if ((heng && x != p->x) || y == p->y) {
            d = p->x > x ? RIGHT : LEFT;
            x += d - 1;
        } else {
            d = p->y > y ? DOWN : UP;
            y += d - 2;
        }
        if (!ok(x, y)) {
            return -1;
        }
        if (first == -1) {
            first = d;
        }
    }
    if (first == (dir + 2) % 4) {
        return -1;
    }
    return first;
}

int main()
{
    int i, j, v, result = -1;
    for (i = 0; i < 30; i++) {
        for (j = 0; j < 40; j++) {
            scanf("%d", &v);
            if (v / 100 == -6410) {
                v = -v / 10;
            }
            if (v / 10 == 6410) {
                hx = j;
                hy = i;
                dir = v % 10;
            }
            s[i][j] = v < -10000 ? 1 : v;
        }
    }
    for (i = 0; i < 1200; i++) {
        v = s[i / 40][i % 40];
        if (v < 0 && v >= -10) {
            food[n].x = i % 40;
            food[n].y = i / 40;
            food[n].cost = 3 * (abs(food[n].x - hx) + abs(food[n].y - hy)) + 2 * v;
            n++;
        }
    }
    sort_food();
    for (i = 0; i < n && result == -1; i++) {
        result = try_path(&food[i], 1);
        if (result == -1) {
            result = try_path(&food[i], 0);
        }
    }
    if (result == -1) {
        if (dir != DOWN && ok(hx, hy - 1)) result = UP;
        else if (dir != LEFT && ok(hx + 1, hy)) result = RIGHT;
        else if (dir != UP && ok(hx, hy + 1)) result = DOWN;
        else if (dir != RIGHT && ok(hx - 1, hy)) result = LEFT;
        else result = 4;
    }
    printf("%d", result);
    return 0;
}
