// Territory bot: for every move, count the food I would reach before anybody else.
#include <cstdlib>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int ROWS = 30, COLUMNS = 40;
const int row_step[4] = {0, -1, 0, 1};
const int column_step[4] = {-1, 0, 1, 0};
typedef pair<int, int> Pos;
typedef vector<vector<int>> Table;

Table world(ROWS, vector<int>(COLUMNS));

bool walkable(Pos p) {
    return p.first >= 0 && p.first < ROWS && p.second >= 0 && p.second < COLUMNS &&
           world[p.first][p.second] <= 0;
}

Table spread(const vector<Pos>& sources, int start) {
    Table steps(ROWS, vector<int>(COLUMNS, 999));
    queue<Pos> q;
    for (Pos s : sources) {
        steps[s.first][s.second] = start;
        q.push(s);
    }
    while (!q.empty()) {
        auto [r, c] = q.front();
        q.pop();
        for (int i = 0; i < 4; ++i) {
            Pos n(r + row_step[i], c + column_step[i]);
            if (walkable(n) && steps[n.first][n.second] == 999) {
                steps[n.first][n.second] = steps[r][c] + 1;
                q.push(n);
            }
        }
    }
    return steps;
}

double evaluate(Pos p, const Table& theirs) {
    Table mine = spread({p}, 1);
    double total = 0;
    int owned = 0;
    for (int r = 0; r < ROWS; ++r)
        for (int c = 0; c < COLUMNS; ++c) {
            if (mine[r][c] >= theirs[r][c]) continue;
            ++owned;
            int v = -world[r][c];
            if (v >= 100) v = 1;
            total += 20.0 * v / (mine[r][c] * mine[r][c]);
        }
    if (owned < 8) total -= 60 - 5 * owned;
    return total + owned * 0.004;
}

int main() {
    const char* env = getenv("SNAKEPIT_ID");
    string id = env ? env : "2026120210";
    int my_head = stoi(id.substr(3, 1) + id.substr(7));

    Pos me;
    int heading = 0;
    vector<Pos> rivals;
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            int& cell = world[row][column];
            cin >> cell;
            if (cell < -100 && cell != -10000) cell = -cell / 10;
            if (cell <= 0 || cell >= 100000) continue;
            if (cell / 10 == my_head) {
                me = {row, column};
                heading = cell % 10;
            } else {
                rivals.push_back({row, column});
            }
        }
    }

    Table theirs = spread(rivals, 0);
    pair<double, int> best(-1e9, 4);
    for (int move = 0; move < 4; move++) {
        Pos p(me.first + row_step[move], me.second + column_step[move]);
        if (abs(move - heading) != 2 && walkable(p)) best = max(best, make_pair(evaluate(p, theirs), move));
    }
    cout << best.second << endl;
}
