#include <bits/stdc++.h>
using namespace std;
#define rep(i, n) for (int i = 0; i < (n); i++)

// 蒙特卡洛：每个方向随机走很多次，取平均和最大
const int T = 400, L = 14;
const int DX[] = {0, -1, 0, 1}, DY[] = {-1, 0, 1, 0};
int mp[30][40], stamp[30][40], tim;
int sx, sy, sd;
vector<array<int, 3>> foes;

inline bool can(int x, int y) {
    if ((unsigned)x >= 30 || (unsigned)y >= 40) return false;
    return mp[x][y] <= 0 || mp[x][y] == 2610610;
}

double rollout(int d) {
    int x = sx, y = sy;
    double got = 0, w = 1;
    ++tim;
    rep(s, L) {
        x += DX[d], y += DY[d];
        if (stamp[x][y] != tim && mp[x][y] < 0 && mp[x][y] > -100) got -= w * mp[x][y];
        stamp[x][y] = tim;
        w *= 0.88;
        int opt[4], m = 0;
        rep(k, 4) if ((k + 2) % 4 != d && can(x + DX[k], y + DY[k])) {
            opt[m++] = k;
            if (k == d) opt[m++] = k;  // 直走概率大一点
        }
        if (!m) return got - 25 * w;
        d = opt[rand() % m];
    }
    return got;
}

int main() {
    srand(time(0));
    rep(i, 30) rep(j, 40) {
        int &c = mp[i][j];
        scanf("%d", &c);
        if (c < -10000) c = -c / 10;
        if (c / 10 == 6610) sx = i, sy = j, sd = c % 10;
        else if (c > 0 && c < 1e5) foes.push_back({i, j, c % 10});
    }
    vector<pair<double, int>> res;
    rep(d, 4) {
        int x = sx + DX[d], y = sy + DY[d];
        if ((d + 2) % 4 == sd || !can(x, y)) continue;
        double sum = 0, mx = -1e9;
        rep(t, T) {
            double r = rollout(d);
            sum += r;
            mx = max(mx, r);
        }
        double e = sum / T + 0.4 * mx;
        for (auto &f : foes)
            rep(k, 4) if (f[0] + DX[k] == x && f[1] + DY[k] == y) e -= k == f[2] ? 30 : 12;
        res.emplace_back(e, d);
    }
    if (res.empty()) puts("4");
    else printf("%d\n", max_element(res.begin(), res.end())->second);
    return 0;
}
