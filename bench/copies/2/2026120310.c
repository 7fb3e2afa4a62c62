/* Recursive planner */
#include <stdlib.h>
#include <stdio.h>

#define ME "2026120310"
#define DIST(a, b, c, d) (abs((a) - (c)) + abs((b) - (d)))

enum { HEIGHT = 30, WIDTH = 40, LIMIT = 7 };

struct square { int solid; int prize; } area[HEIGHT][WIDTH];
struct foe { int y, x; } foes[30];
int output = 4, foeCount, calls;

int prizeFor(int code)
{
    switch (code) {
    case -100:
        return 1;
    case -10000:
        return 4;
    default:
        return 3 * -code;
    }
}

int isCorner(int y, int x)
{
    return (y == 0 || y == HEIGHT - 1) && (x == 0 || x == WIDTH - 1);
}

int plan(int level, int face, int y, int x)
{
    calls++;
    if (level <= LIMIT) {
        int turn = 3, top = (LIMIT + 1 - level) * -300;
        while (turn < 6) {
            int way = (face + turn++) % 4, ny = y, nx = x;
            switch (way) {
            case 0: nx--; break;
            case 1: ny--; break;
            case 2: nx++; break;
            default: ny++;
            }
            if (nx >= 0 && nx < WIDTH && ny >= 0 && ny < HEIGHT && !area[ny][nx].solid) {
                int sum = (12 - level) * area[ny][nx].prize;
                if (LIMIT == level)
                    sum -= DIST(ny, nx, 14, 19) / 2;
                if (level < 3) {
                    int e = foeCount;
                    while (e--) {
                        if (DIST(foes[e].y, foes[e].x, ny, nx) > level)
                            continue;
                        if (level != 1)
                            sum -= 40;
                        else
                            sum -= 800;
                    }
                }
                area[ny][nx].solid = 1;
                sum += plan(level + 1, way, ny, nx);
                area[ny][nx].solid = 0;
                if (top < sum) {
                    output = level == 1 ? way : output;
                    top = sum;
                }
            }
        }
        return top;
    }
    return 0;
}

int headNumber(void)
{
    const char *text = getenv("SNAKEPIT_ID");
    if (!text)
        text = ME;
    return atoi(text + 7) + (text[3] - '0') * 1000;
}

int main(void)
{
    int face = 0, x = 0, y = 0, mine = headNumber();
    for (int n = 0; n < HEIGHT * WIDTH; n++) {
        int code, i = n / WIDTH, j = n % WIDTH;
        scanf("%d", &code);
        if (code != -10000 && code < -100)
            code = -code / 10;
        if (code <= 0) {
            area[i][j].prize = prizeFor(code);
            continue;
        }
        area[i][j].solid = 1;
        if (code / 10 == mine) {
            face = code % 10;
            x = j;
            y = i;
        } else if (code < 99994) {
            foes[foeCount++] = (struct foe){i, j};
        }
    }
    if (calls > 0 && isCorner(y, x))
        face = (face + 1) % 4;
    plan(1, face, y, x);
    printf("%d\n", output);
    return 0;
}
