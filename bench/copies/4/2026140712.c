/* My snake: avoid small spaces, then eat. */
#include <stdio.h>
#include <string.h>

int board[32][42], marked[32][42];
int rowMove[4] = {0, -1, 0, 1}, colMove[4] = {-1, 0, 1, 0};
int space;

/* Measures the open space around a cell. */
void explore(int row, int col) {
    if (marked[row][col] || board[row][col] > 0 || space >= 150)
        return;
    marked[row][col] = 1;
    space++;
    explore(row + 1, col);
    explore(row - 1, col);
    explore(row, col + 1);
    explore(row, col - 1);
}

int absolute(int n) { return n > 0 ? n : -n; }

/* Lower is better. */
int foodCost(int row, int col) {
    int r, c, lowest = 200;
    for (r = 1; r <= 30; r++)
        for (c = 1; c <= 40; c++)
            if (board[r][c] < 0 && board[r][c] >= -10) {
                int cost = 2 * (absolute(r - row) + absolute(c - col)) + board[r][c];
                if (cost < lowest)
                    lowest = cost;
            }
    return lowest;
}

int main() {
    int p, q, headRow = 1, headCol = 1, facing = 0;
    int room[4], food[4];

    for (p = 0; p < 32; p++)
        for (q = 0; q < 42; q++) board[p][q] = 1;

    /* read the board */
    for (p = 1; p <= 30; p++)
        for (q = 1; q <= 40; q++) {
            scanf("%d", &board[p][q]);
            if (board[p][q] < -10000)
                board[p][q] = -board[p][q] / 10;
            if (board[p][q] / 10 == 6712) {
                headRow = p;
                headCol = q;
                facing = board[p][q] % 10;
            }
        }

    /* try every direction */
    int mostRoom = 0;
    for (p = 0; p < 4; p++) {
        room[p] = 0;
        if (absolute(p - facing) == 2)
            continue;
        memset(marked, 0, sizeof(marked));
        space = 0;
        explore(headRow + rowMove[p], headCol + colMove[p]);
        room[p] = space;
        food[p] = foodCost(headRow + rowMove[p], headCol + colMove[p]);
        for (q = 0; q < 4 && space > 0; q++) {
            int other = board[headRow + rowMove[p] + rowMove[q]]
                             [headCol + colMove[p] + colMove[q]];
            if (other > 1 && other < 100000 && other / 10 != 6712)
                room[p] = room[p] / 4 + 1;
        }
        if (room[p] > mostRoom)
            mostRoom = room[p];
    }

    if (mostRoom == 0) { printf("4"); return 0; }

    int decision = -1;
    for (p = 3; p >= 0; p--)
        if (room[p] * 10 >= mostRoom * 7 &&
            (decision == -1 || food[p] < food[decision]))
            decision = p;
    printf("%d", decision);
    return 0;
}
