// A* snake. Try the five most promising beans, follow the cheapest path.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <map>
#include <queue>
#include <string>
#include <vector>
using namespace std;

typedef pair<int, int> Pos;
const int H = 30, W = 40;
const Pos delta[4] = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};

vector<vector<int>> terrain(H, vector<int>(W, 2));  // cost to enter, 0 = blocked
Pos start;
int facing;

int manhattan(Pos a, Pos b) { return abs(a.first - b.first) + abs(a.second - b.second); }

Pos neighbour(Pos p, int d) { return {p.first + delta[d].first, p.second + delta[d].second}; }

bool walkable(Pos p) {
    return p.first >= 0 && p.first < H && p.second >= 0 && p.second < W && terrain[p.first][p.second] > 0;
}

// returns {cost, first direction}, cost -1 if there is no path
pair<int, int> astar(Pos goal) {
    priority_queue<pair<int, Pos>, vector<pair<int, Pos>>, greater<pair<int, Pos>>> open;
    map<Pos, int> g, cameBy;
    g[start] = 0;
    open.push({0, start});
    while (!open.empty()) {
        Pos cur = open.top().second;
        open.pop();
        if (cur == goal) {
            int d = facing;
            while (cur != start) {
                d = cameBy[cur];
                cur = neighbour(cur, d ^ 2);
            }
            return {g[goal], d};
        }
        for (int d = 0; d < 4; ++d) {
            if (cur == start && d == (facing ^ 2)) continue;
            Pos nxt = neighbour(cur, d);
            if (!walkable(nxt)) continue;
            int cost = g[cur] + terrain[nxt.first][nxt.second];
            if (!g.count(nxt) || cost < g[nxt]) {
                g[nxt] = cost;
                cameBy[nxt] = d;
                open.push({cost + 2 * manhattan(nxt, goal), nxt});
            }
        }
    }
    return {-1, -1};
}

struct Bean {
    Pos at;
    int worth;
};

int main() {
    string id = getenv("SNAKEPIT_ID") ? getenv("SNAKEPIT_ID") : "2026140607";
    int me = stoi(id.substr(3, 1) + id.substr(7));
    vector<Bean> beans;
    vector<Pos> rivals;
    for (int i = 0; i < H * W; ++i) {
        int v;
        cin >> v;
        Pos p(i / W, i % W);
        if (v < -10000) v /= -10;
        if (v > 0) {
            terrain[p.first][p.second] = 0;
            if (v / 10 == me) start = p, facing = v % 10;
            else if (v < 100000) rivals.push_back(p);
        } else if (v < 0 && v > -100) {
            beans.push_back({p, -v});
        }
    }
    for (Pos r : rivals)
        for (int d = 0; d < 4; ++d) {
            Pos p = neighbour(r, d);
            if (walkable(p)) terrain[p.first][p.second] += 45;
        }

    stable_sort(beans.begin(), beans.end(), [](const Bean& a, const Bean& b) {
        return a.worth * manhattan(start, b.at) > b.worth * manhattan(start, a.at);
    });
    if (beans.size() > 5) beans.resize(5);

    int choice = -1;
    double cheapest = 1e9;
    for (const Bean& b : beans) {
        auto [cost, dir] = astar(b.at);
        if (cost >= 0 && 1.0 * cost / b.worth < cheapest) {
            cheapest = 1.0 * cost / b.worth;
            choice = dir;
        }
    }
    for (int d = 0; d < 4 && choice < 0; ++d)
        if (d != (facing ^ 2) && walkable(neighbour(start, d))) choice = d;
    cout << (choice < 0 ? 4 : choice) << endl;
}
