#include <time.h>
#include <string.h>
#include <stdlib.h>
#include <stdio.h>

#define BIG 999
#define M 40
#define N 30
#define ME "2026110106"

int listY[N*M], listX[N*M];
int dist[N][M];
int history[64];
int maze[N][M];
const int vx[4] = {-1,0,1,0};
const int vy[4] = {0,-1,0,1};

int passable(int y, int x);

int openings(int y, int x) {
    return passable(y-1,x) + passable(y+1,x) + passable(y,x-1) + passable(y,x+1);
}

int countFood() {
    int total = 0;
    for (int y = 0; y < N; y++)
        for (int x = 0; x < M; x++)
            if (maze[y][x] < 0 && maze[y][x] > -100) total -= maze[y][x];
    return total;
}

int passable(int y, int x) {
    if (x < 0 || x >= M) return 0;
    if (y < 0 || y >= N) return 0;
    return maze[y][x] <= 0;
}

void swap(int *a, int *b) { int t = *a; *a = *b; *b = t; }

void buildDistance();

int main(void) {
    srand(time(NULL));
    int minimum = 5*BIG, nOpt = 0, opt[4];
    int dir = 0, x0 = 0, y0 = 0;
    int mode = 1;
    const char* name = getenv("SNAKEPIT_ID");
    if (name == NULL) name = ME;
    int code = (name[3]-'0')*1000 + atoi(name+7);
    memset(history, 0, sizeof history);

    for (int y = 0; y < N; y++) {
        for (int x = 0; x < M; x++) {
            int t;
            scanf("%d", &t);
            if (t < -100 && t != -10000) t = -t/10;
            maze[y][x] = t;
            if (t > 0 && t/10 == code) { dir = t%10; y0 = y; x0 = x; }
        }
    }
    if (mode == 3) {
        swap(&x0, &y0);
        history[0] = countFood();
    }
    buildDistance();

    // compare the directions
    for (int d = 0; d < 4; d++) {
        int x = x0 + vx[d];
        int y = y0 + vy[d];
        if (d == (dir+2)%4 || !passable(y,x)) continue;
        int price = dist[y][x];
        if (openings(y,x) == 0) price += 2*BIG;
        else if (openings(y,x) == 1) price += 2;
        if (price < -1) price = 0;
        if (price < minimum) { nOpt = 0; minimum = price; }
        if (price == minimum) opt[nOpt++] = d;
    }
    if (nOpt == 0) printf("4\n");
    else printf("%d\n", opt[rand()%nOpt]);
    return 0;
}

// distance table
void buildDistance() {
    int len = 0, layer = 0;
    for (int y = 0; y < N; y++)
        for (int x = 0; x < M; x++) {
            dist[y][x] = BIG;
            if (maze[y][x] < 0) { listY[len] = y; listX[len++] = x; dist[y][x] = 0; }
        }
    for (int h = 0; h < len; h++)
        for (int d = 0; d < 4; d++) {
            int x = listX[h] + vx[d], y = listY[h] + vy[d];
            if (passable(y,x) && dist[y][x] == BIG) {
                listY[len] = y;
                listX[len++] = x;
                dist[y][x] = dist[listY[h]][listX[h]] + 1;
            }
        }
}
