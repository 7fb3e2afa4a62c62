#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define N 1200
#define KEEP 16

int cell[N];

/* 读上几步走过的位置 */
int recall(int *old)
{
    int n = 0;
    FILE *fp = fopen("trail.txt", "r");
    if (fp == NULL) return 0;
    while (n < KEEP && fscanf(fp, "%d", &old[n]) == 1) n++;
    fclose(fp);
    return n;
}

/* 存下来 */
int remember(int *trail, int n)
{
    FILE *out = fopen("trail.txt", "w");
    if (out != NULL) {
        for (int i = 0; i < n; i++) fprintf(out, "%d ", trail[i]);
        fclose(out);
    }
}

int main()
{
    int old[KEEP], trail[KEEP + 1];
    int me = 0, face = 0, i, n;
    int move[4] = {-1, -40, 1, 40};
    int *visits = calloc(N, sizeof(int));
    if (!visits) return 1;
    for (i = 0; i < N; i++) {
        scanf("%d", &cell[i]);
        if (cell[i] / 10 == 9404) { me = i; face = cell[i] % 10; }
        if (cell[i] / 100 == -9404) { me = i; face = -cell[i] / 10 % 10; }
    }
    n = recall(old);
    for (i = 0; i < n; i++)
        if (old[i] >= 0 && old[i] < N) visits[old[i]]++;
    trail[0] = me;
    memcpy(trail + 1, old, sizeof(old));
    remember(trail, n < KEEP ? n + 1 : KEEP);

    int result = 0, lowest = 2147483647;
    for (i = 0; i < 4; i++) {
        int to = me + move[i];
        if (to < 0 || to >= N || abs(to % 40 - me % 40) > 1) continue;
        if (i == (face + 2) % 4) continue;
        int bad = abs(to / 40 - 15) + abs(to % 40 - 20);   /* 靠近中间 */
        bad += visits[to] * 30;
        if (cell[to] > 0 || cell[to] < -10000) bad += 1000;
        else if (cell[to] < 0) bad -= 50;
        if (bad < lowest + (i == face) * 2 + 1) { lowest = bad; result = i; }
    }
    printf("%d\n", result);
    free(visits);
    return 0;
}
