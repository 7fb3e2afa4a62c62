/*
 * Idea from physics class: food is a positive charge that attracts me,
 * other snakes repel me. Add up the force vector and follow it.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define MY_ID "2026140605" /* Put your own ID here. */

#define ROWS 30
#define COLUMNS 40

#define Q_HEAD (-14.0)
#define Q_BODY (-0.6)
#define Q_SHIELD 1.8
#define K_SPRING 0.002

const int row_step[4] = {0, -1, 0, 1};
const int column_step[4] = {-1, 0, 1, 0};

struct vec {
    double r, c;
};

static double charge[ROWS][COLUMNS];

static double charge_of(int cell, int my_head, int my_body) {
    if (cell == 0) return 0.0;
    if (cell == -10000) return Q_SHIELD;
    if (cell == -100) return 0.2;
    if (cell < 0) return pow(-cell, 1.3);
    if (cell / 10 == my_head || cell == my_body || cell / 10 == my_body) return 0.0;
    return cell < 100000 ? Q_HEAD : Q_BODY;
}

static struct vec force_at(int r, int c) {
    struct vec f = {K_SPRING * (14.5 - r), K_SPRING * (19.5 - c)};
    for (int i = 0; i < ROWS; i++) {
        for (int j = 0; j < COLUMNS; j++) {
            if (i == r && j == c) continue;
            double len = hypot(i - r, j - c);
            /* repulsion has a shorter range */
            double strength = charge[i][j] / pow(len, charge[i][j] < 0 ? 3.0 : 2.2);
            f.r += strength * (i - r) / len;
            f.c += strength * (j - c) / len;
        }
    }
    return f;
}

int main(void) {
    const char* id = getenv("SNAKEPIT_ID");
    if (id == NULL) id = MY_ID;
    int my_head = (id[3] - '0') * 1000 + atoi(id + 7);
    int my_body = (id[2] - '0') * 1000000 + (id[3] - '0') * 100000 + (id[4] - '0') * 10000 + atoi(id + 6);

    int head_row = 0, head_column = 0, heading = 0;
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            int cell;
            scanf("%d", &cell);
            if (cell < -100 && cell != -10000) cell = -cell / 10; /* A shielded head: drop the shield. */
            if (cell > 0 && cell / 10 == my_head) {
                head_row = row;
                head_column = column;
                heading = cell % 10;
            }
            charge[row][column] = charge_of(cell, my_head, my_body);
        }
    }

    struct vec f = force_at(head_row, head_column);
    int best_move = 4;
    double best_work = -HUGE_VAL;
    for (int move = 0; move < 4; move++) {
        int row = head_row + row_step[move];
        int column = head_column + column_step[move];
        int turns_back = move == (heading + 2) % 4;
        if (!turns_back && row >= 0 && row < ROWS && column >= 0 && column < COLUMNS) {
            if (charge[row][column] < 0) continue;
            double work = f.r * row_step[move] + f.c * column_step[move]; /* W = F . s */
            if (work > best_work) {
                best_work = work;
                best_move = move;
            }
        }
    }
    printf("%d\n", best_move);
    return 0;
}
