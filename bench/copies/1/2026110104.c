#include <stdio.h>
#include <stdlib.h>

int board[32][42];
int myRow, myCol, myDir;

// returns 1 if the snake may enter the cell
int canMove(int r, int c) {
    if (r < 1 || r > 30 || c < 1 || c > 40)
        return 0;
    if (board[r][c] == 2610104)
        return 1;
    if (board[r][c] > 0)
        return 0;
    if (board[r][c] < -10000)
        return 0;
    return 1;
}

int main() {
    int r, c, minCost = 1000, goalRow = 15, goalCol = 20, cost;

    // step 1: input
    for (r = 1; r <= 30; r++)
        for (c = 1; c <= 40; c++) {
            scanf("%d", &board[r][c]);
            if (board[r][c] / 10 == 6104) {
                myRow = r;
                myCol = c;
                myDir = board[r][c] % 10;
            }
            if (board[r][c] / 100 == -6104) {
                myRow = r;
                myCol = c;
                myDir = (-board[r][c] / 10) % 10;
            }
        }

    // step 2: choose a goal
    for (r = 1; r <= 30; r++)
        for (c = 1; c <= 40; c++) {
            if (board[r][c] <= -1 && board[r][c] >= -10) {
                cost = abs(r - myRow) + abs(c - myCol) + board[r][c];
                if (cost <= minCost) {
                    minCost = cost;
                    goalRow = r;
                    goalCol = c;
                }
            }
        }

    // step 3: output
    if (goalRow < myRow && myDir != 3 && canMove(myRow - 1, myCol)) printf("1");
    else if (goalRow > myRow && myDir != 1 && canMove(myRow + 1, myCol)) printf("3");
    else if (goalCol < myCol && myDir != 2 && canMove(myRow, myCol - 1)) printf("0");
    else if (goalCol > myCol && myDir != 0 && canMove(myRow, myCol + 1)) printf("2");
    else {
        if (myDir != 0 && canMove(myRow, myCol + 1)) printf("2");
        else if (myDir != 1 && canMove(myRow + 1, myCol)) printf("3");
        else if (myDir != 2 && canMove(myRow, myCol - 1)) printf("0");
        else if (myDir != 3 && canMove(myRow - 1, myCol)) printf("1");
        else printf("4");
    }
    return 0;
}
