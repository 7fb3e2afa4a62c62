#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

struct Food {
    int r, c, d;
};
bool closer(const Food &a, const Food &b) { return a.d < b.d; }

int a[30][40];
int hr, hc, hd;

int penalty(int r, int c) {
    int near[4][2] = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};
    int p = a[r][c] > 0 ? 10000 : 0;
    for (int k = 0; k < 4; k++) {
        int y = r + near[k][0], x = c + near[k][1];
        if (y < 0 || y >= 30 || x < 0 || x >= 40) continue;
        if (a[y][x] > 0 && a[y][x] < 100000 && a[y][x] / 10 != 9404) p += 500;
    }
    return p;
}

int main() {
    vector<Food> foods;
    for (int r = 0; r < 30; r++)
        for (int c = 0; c < 40; c++) {
            cin >> a[r][c];
            int v = a[r][c];
            if (v / 100 == -9404) v = -v / 10;
            if (v / 10 == 9404) hr = r, hc = c, hd = v % 10;
            if (v < 0 && v >= -10000) foods.push_back({r, c, 0});
        }
    for (auto &f : foods) f.d = abs(f.r - hr) + abs(f.c - hc);
    sort(foods.begin(), foods.end(), closer);

    // the three nearest count, the first one most
    int weight[3] = {9, 3, 1};
    int best = 1 << 30, ans = 0;
    for (int k = 0; k < 4; k++) {
        int r = hr + (k == 3) - (k == 1), c = hc + (k == 2) - (k == 0);
        if (r < 0 || r >= 30 || c < 0 || c >= 40 || (k ^ 2) == hd) continue;
        int cost = penalty(r, c);
        for (int i = 0; i <= 3 && i < (int)foods.size(); i++)
            cost += weight[i] * (abs(foods[i].r - r) + abs(foods[i].c - c));
        if (cost < best) {
            best = cost;
            ans = k;
        }
    }
    cout << ans << endl;
}
