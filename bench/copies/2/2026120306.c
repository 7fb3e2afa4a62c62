/* Snake bot: avoids small pockets and chases valuable beans. */
#include <string.h>
#include <stdlib.h>
#include <stdio.h>

#define STUDENT "2026120306"

int snacks, area;
int stepC[4] = {-1, 0, 1, 0};
int stepR[4] = {0, -1, 0, 1};
int seen[32][42];
int board[32][42];
int history[240], mode = 1;

void explore(int r, int c);

int larger(int p, int q) { return p > q ? p : q; }

int countBodies(void) {
    int total = 0;
    for (int r = 1; r <= 30; r++)
        for (int c = 1; c <= 40; c++)
            if (board[r][c] > 100000) total++;
    return total;
}

int main() {
    double ratio = 0;
    int pick = -1, widest = 0;
    int far[4], space[4];
    int goalC = 20, goalR = 15, facing = 0, myC = 1, myR = 1;
    int r, c, m, spare = 0;

    for (r = 0; r < 32; r++)
        for (c = 0; c < 42; c++) board[r][c] = 1;

    const char* who = getenv("SNAKEPIT_ID");
    if (who == NULL) who = STUDENT;
    int tag = (who[3] - '0') * 1000 + atoi(who + 7);

    for (r = 1; r <= 30; r++)
        for (c = 1; c <= 40; c++) {
            scanf("%d", &board[r][c]);
            if (board[r][c] < -100 && board[r][c] != -10000) board[r][c] = -board[r][c] / 10;
            if (board[r][c] / 10 == tag) {
                facing = board[r][c] % 10;
                myC = c;
                myR = r;
            }
        }
    if (mode == 2) spare = countBodies();

    /* choose a goal */
    for (r = 1; r <= 30; r++)
        for (c = 1; c <= 40; c++)
            if (board[r][c] < 0 && board[r][c] >= -10) {
                double now = -board[r][c] / (abs(r - myR) + abs(c - myC) + 0.5);
                if (now >= ratio) {
                    goalC = c;
                    goalR = r;
                    ratio = now;
                }
            }

    for (m = 0; m < 4; m++) {
        far[m] = (myR + stepR[m] - goalR) * (myR + stepR[m] - goalR) +
                 (myC + stepC[m] - goalC) * (myC + stepC[m] - goalC);
        snacks = area = 0;
        memset(seen, 0, sizeof(seen));
        if ((m ^ 2) != facing) explore(myR + stepR[m], myC + stepC[m]);
        space[m] = area + 2 * snacks;
        if (spare > 2000) space[m] /= 2;
        if (space[m] > 45) space[m] = 45;
        if (space[m] > widest) widest = space[m];
    }

    for (m = 3; m >= 0; m--)
        if (space[m] == widest && (pick == -1 || far[m] < far[pick])) pick = m;
    if (widest == 0) {
        printf("4");
        return 0;
    }
    history[0] = pick;
    printf("%d", pick);
    return 0;
}

void explore(int r, int c) {
    if (seen[r][c] || board[r][c] > 0) return;
    if (board[r][c] < 0) snacks++;
    area++;
    seen[r][c] = 1;
    explore(r, c - 1);
    explore(r - 1, c);
    explore(r, c + 1);
    explore(r + 1, c);
}
