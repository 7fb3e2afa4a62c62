/*
 * Potential field snake.
 * Like in physics class: food is a negative charge and pulls, enemies push.
 * We add up the force on the head and take the move that agrees with it most.
 */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#define MY_ID "2026120205"

#define ROWS 30
#define COLUMNS 40
#define K_FOOD 8.0
#define K_HEAD 14.0
#define K_BODY 0.9
#define K_WALL 0.6

const int row_step[4] = {0, -1, 0, 1};
const int column_step[4] = {-1, 0, 1, 0};

struct Vector {
    double down;
    double right;
};

static int grid[ROWS][COLUMNS];

static double chargeOf(int cell, int myBody) {
    if (cell == 0 || cell == myBody || cell / 10 == myBody) {
        return 0.0;
    }
    if (cell == -10000) {
        return K_FOOD * 1.5;
    }
    if (cell == -100) {
        return K_FOOD * 0.25;
    }
    if (cell < 0) {
        return K_FOOD * -cell;
    }
    return cell < 100000 ? -K_HEAD : -K_BODY;
}

static struct Vector totalForce(int atRow, int atColumn, int myBody) {
    struct Vector force = {0.0, 0.0};
    for (int r = 0; r < ROWS; r++) {
        for (int c = 0; c < COLUMNS; c++) {
            if (r == atRow && c == atColumn) {
                continue;
            }
            double length = hypot(r - atRow, c - atColumn);
            double strength = chargeOf(grid[r][c], myBody) / pow(length, 3.5);
            force.down += strength * (r - atRow);
            force.right += strength * (c - atColumn);
        }
    }
    /* the four walls */
    force.down += K_WALL / (atRow + 1) - K_WALL / (ROWS - atRow);
    force.right += K_WALL / (atColumn + 1) - K_WALL / (COLUMNS - atColumn);
    return force;
}

int main(void) {
    const char* id = getenv("SNAKEPIT_ID");
    if (id == NULL) id = MY_ID;
    int my_head = (id[3] - '0') * 1000 + atoi(id + 7);
    int prefix;
    sscanf(id + 2, "%3d", &prefix);
    int myBody = prefix * 10000 + atoi(id + 6);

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
            grid[row][column] = cell;
        }
    }

    struct Vector force = totalForce(head_row, head_column, myBody);
    int bestMove = 4;
    double bestDot = -HUGE_VAL;
    for (int move = 0; move < 4; move++) {
        int row = head_row + row_step[move];
        int column = head_column + column_step[move];
        int turns_back = move == (heading + 2) % 4;
        if (!turns_back && row >= 0 && row < ROWS && column >= 0 && column < COLUMNS) {
            double dot = force.down * row_step[move] + force.right * column_step[move];
            if (chargeOf(grid[row][column], myBody) >= 0 && dot > bestDot) {
                bestDot = dot;
                bestMove = move;
            }
        }
    }
    printf("%d\n", bestMove);
    return 0;
}
