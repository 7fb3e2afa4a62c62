// look a few moves ahead and take the best line
#include <stdio.h>
#include <stdlib.h>

#define MY_ID "2026130507"
#define ROWS 30
#define COLUMNS 40
#define LOOKAHEAD 7

const int vr[4] = {0, -1, 0, 1};
const int vc[4] = {-1, 0, 1, 0};

int blocked[ROWS][COLUMNS];
int history[ROWS][COLUMNS];
int reward[ROWS][COLUMNS];
long nodes;

int explore(int r0, int c0, int d, int level);

int wall_distance(int r0, int c0) {
    int v = r0 < ROWS - r0 ? r0 : ROWS - r0;
    int h = c0 < COLUMNS - c0 ? c0 : COLUMNS - c0;
    return v < h ? v : h;
}

void mark_threat(int r0, int c0) {
    for (int i = 0; i < 4; i++) {
        int r1 = r0 + vr[i], c1 = c0 + vc[i];
        if (r1 >= 0 && r1 < ROWS && c1 >= 0 && c1 < COLUMNS && blocked[r1][c1] == 0)
            blocked[r1][c1] = 2;
    }
}

int main(void) {
    const char* id = getenv("SNAKEPIT_ID");
    if (id == NULL) id = MY_ID;
    int self = (id[3] - '0') * 1000 + atoi(id + 7);

    int shields = 0, cur = 0, aggressive = 0;
    int pc = 0, pr = 0;
    for (int a = 0; a < ROWS; a++) {
        for (int b = 0; b < COLUMNS; b++) {
            int code;
            scanf("%d", &code);
            if (code < -100 && code != -10000) code = -code / 10;
            if (code > 0 && code / 10 == self) {
                cur = code % 10;
                pc = b;
                pr = a;
                continue;
            }
            if (code == -10000) reward[a][b] = 11;
            if (code / 10 == 2610507) shields = code % 10;
            else if (code > 0 && code != 2610507) {
                blocked[a][b] = 1;
                if (code <= 99999) mark_threat(a, b);
            }
            if (code < 0 && code > -100) reward[a][b] = -code * 6;
        }
    }

    int outcome[4], choice = cur;
    for (int i = 0; i < 4; i++)
        outcome[i] = explore(pr + vr[i], pc + vc[i], i, 1);
    for (int i = 0; i < 4; i++)
        if (abs(i - cur) != 2 && outcome[i] > outcome[choice]) choice = i;
    if (outcome[choice] < -18000 && shields > 0) choice = 4;
    if (aggressive && wall_distance(pr, pc) > 5) {
        history[pr][pc]++;
        choice = (cur + 1) % 4;
    }
    printf("%d\n", choice);
    return 0;
}

// search the game tree
int explore(int r0, int c0, int d, int level) {
    if (r0 < 0 || c0 < 0 || r0 >= ROWS || c0 >= COLUMNS || blocked[r0][c0] == 1)
        return -3000 * (LOOKAHEAD + 1 - level);
    nodes++;
    int top = -1000000;
    int saved = reward[r0][c0];
    int gain = saved * (LOOKAHEAD + 3 - level);
    if (blocked[r0][c0] == 2 && level <= 2) gain -= 1200 / (level * level * level);
    if (level == LOOKAHEAD)
        return gain - abs(r0 - 15) - abs(c0 - 20);
    reward[r0][c0] = 0;
    for (int t = 3; t <= 5; t++) {
        int turned = (d + t) % 4;
        int sub = explore(r0 + vr[turned], c0 + vc[turned], turned, level + 1);
        if (sub > top) top = sub;
    }
    reward[r0][c0] = saved;
    return gain + top;
}
