// Monte Carlo: play many random walks, keep the first move that did best on average
#include <stdio.h>
#include <time.h>

#define WALKS 150
#define STEPS 12

unsigned int state;

unsigned int roll(unsigned int n)
{
    state = state * 1103515245 + 12345;
    return (state >> 16) % n;
}

double walk(int field[], int r, int c, int d)
{
    int visited[STEPS];
    double got = 0, scale = 1;
    for (int t = 0; t <= STEPS; t++) {
        if (d == 0) c--;
        if (d == 1) r--;
        if (d == 2) c++;
        if (d == 3) r++;
        if (r < 0 || r >= 30 || c < 0 || c >= 40)
            return t == 0 ? -1000 : got - scale;
        int p = r * 40 + c, k;
        if (field[p] > 0 || field[p] < -10000)
            return got - 30 * scale * scale * scale;
        for (k = 0; k < t && visited[k] != p; k++);
        if (k == t && field[p] < 0)
            got += scale * (field[p] < -10 ? 1 : -field[p]);
        visited[t] = p;
        scale *= 0.7;
        d = (d + 3 + roll(3)) % 4;
    }
    return got;
}

int main()
{
    int field[1200];
    int where = 0, dir = 0;
    double mean[4];

    state = time(0);
    for (int i = 0; i < 1200; i++) {
        if (scanf("%d", &field[i]) < 1)
            field[i] = 0;
        if (field[i] / 10 == 9404)
            where = i, dir = field[i] % 10;
        else if (field[i] / 100 == -9404)
            where = i, dir = -(field[i] / 10 % 10);
    }
    for (int d = 0; d < 4; d++) {
        double sum = 0;
        for (int w = 0; w < WALKS; w++)
            sum += walk(field, where / 40, where % 40, d);
        mean[d] = d == (dir + 2) % 4 ? -2000 : sum / WALKS;
    }
    int best = 0;
    for (int d = 1; d < 4; d++)
        if (mean[d] > mean[best])
            best = d;
    printf("%d\n", best);
    return 0;
}
