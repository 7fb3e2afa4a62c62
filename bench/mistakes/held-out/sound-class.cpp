#include <cstdio>
#include <queue>
#include <utility>
using namespace std;

const int DY[4] = {0, -1, 0, 1};
const int DX[4] = {-1, 0, 1, 0};

class Game
{
public:
    int cell[30][40] = {};
    int steps[30][40] = {};
    int y = 0, x = 0, d = 0;

    void read()
    {
        for (int i = 0; i < 30; i++)
            for (int j = 0; j < 40; j++)
            {
                scanf("%d", &cell[i][j]);
                int h = cell[i][j] < 0 ? cell[i][j] / -10 : cell[i][j];
                if (h / 10 == 9404) { y = i; x = j; d = h % 10; }
            }
    }

    bool onMap(int i, int j) { return i >= 0 && i < 30 && j >= 0 && j < 40; }

    // 从所有豆子同时开始广搜
    void spread()
    {
        queue<pair<int, int>> todo;
        for (int i = 0; i < 30; i++)
            for (int j = 0; j < 40; j++)
                if (cell[i][j] < 0 && cell[i][j] > -100) { steps[i][j] = 1; todo.push({i, j}); }
        while (!todo.empty())
        {
            int i = todo.front().first, j = todo.front().second;
            todo.pop();
            for (int k = 0; k < 4; k++)
            {
                int u = i + DY[k], v = j + DX[k];
                if (!onMap(u, v) || steps[u][v] || cell[u][v] > 0 || cell[u][v] < -10000) continue;
                steps[u][v] = steps[i][j] + 1;
                todo.push({u, v});
            }
        }
    }
};

int price(Game &g, int k)
{
    int u = g.y + DY[k], v = g.x + DX[k];
    if (!g.onMap(u, v) || (k + 2) % 4 == g.d) return 9000;
    if (g.steps[u][v] > 0) return g.steps[u][v];
    return g.cell[u][v] == 0 ? 2000 : 3000;
}

int main()
{
    Game *g = new Game;
    g->read();
    g->spread();
    int *prices = new int[4];
    int go = 0;
    for (int k = 0; k < 4; k++)
    {
        prices[k] = price(*g, k);
        if (prices[k] < prices[go]) go = k;
    }
    printf("%d\n", go);
    delete[] prices;
    delete g;
    return 0;
}
