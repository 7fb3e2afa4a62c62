/*
   Heat map bot.
   Every bean is a heater and every snake is ice. Let it settle, then go where it is warm.
*/
#include <array>
#include <cstdlib>
#include <iostream>
#include <string>

using Layer = std::array<std::array<float, 42>, 32>;

struct Cell
{
    int y, x;
    float power;
};

struct Me
{
    int y = 1, x = 1, heading = 0;
    int spare = 0;
    bool covered = false;
};

static Cell openCells[1200];
static int openCount = 0;

static Layer settle(int rounds)
{
    Layer layer[2] = {};
    for (int r = 0; r < rounds; ++r)
    {
        const Layer &from = layer[r & 1];
        Layer &to = layer[~r & 1];
        for (int k = 0; k < openCount; ++k)
        {
            auto [y, x, power] = openCells[k];
            float around = from[y - 1][x] + from[y + 1][x] + from[y][x - 1] + from[y][x + 1];
            to[y][x] = around * 0.23f + 0.001f + power;
        }
    }
    return layer[rounds & 1];
}

int main()
{
    const long long id = 2026140711;
    const int headTag = id / 1000000 % 10 * 1000 + id % 1000;
    const int bodyTag = id / 100000 % 1000 * 10000 + id % 10000;

    Me me;
    for (int y = 1; y <= 30; ++y)
        for (int x = 1; x <= 40; ++x)
        {
            int n;
            std::cin >> n;
            const bool shielded = n < -10000;
            if (shielded) n = std::abs(n) / 10;

            if (n <= 0)
                openCells[openCount++] = {y, x, n == -100 ? 0.f : n == -10000 ? 4.f : float(-n)};
            else if (n / 10 == bodyTag)
                me.spare = n % 10;
            else if (n / 10 == headTag)
                me = {y, x, n % 10, me.spare, shielded};
        }

    const Layer heat = settle(35);
    int action = me.spare && !me.covered ? 4 : me.heading;
    float warmest = 0;
    for (int d : {1, 3, 0, 2})
    {
        const float h = heat[me.y + (d == 3) - (d == 1)][me.x + (d == 2) - (d == 0)];
        if ((d ^ me.heading) != 2 && h > warmest)
        {
            warmest = h;
            action = d;
        }
    }
    std::cout << action << "\n";
}
