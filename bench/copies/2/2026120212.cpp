// Snake assignment.
// The smell of each bean leaks into the cells around it. The snake follows its nose.
#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>

#define MY_ID "2026120212"

enum class Kind { Empty, Food, Mine, EnemyBody, EnemyHead };

struct Tile
{
    Kind kind = Kind::Empty;
    float source = 0;
    float smell = 0;
};

class Snake
{
public:
    explicit Snake(const char* id)
    {
        m_headCode = (id[3] - '0') * 1000 + atoi(id + 7);
        for (int index : {2, 3, 4, 6, 7, 8, 9})
            m_bodyCode = m_bodyCode * 10 + (id[index] - '0');
    }

    void Read()
    {
        for (int y = 0; y < 30; ++y)
            for (int x = 0; x < 40; ++x)
            {
                int cell;
                scanf("%d", &cell);
                if (cell < -100 && cell != -10000) cell = -cell / 10;
                Tile& tile = m_tiles[y][x];
                if (cell < 0)
                {
                    tile.kind = Kind::Food;
                    tile.source = cell <= -100 ? 0.5f : -cell;
                }
                else if (cell / 10 == m_headCode)
                {
                    tile.kind = Kind::Mine;
                    m_x = x;
                    m_y = y;
                    m_heading = cell % 10;
                }
                else if (cell == m_bodyCode || cell / 10 == m_bodyCode)
                    tile.kind = Kind::Mine;
                else if (cell != 0)
                    tile.kind = cell > 99999 ? Kind::EnemyBody : Kind::EnemyHead;
            }
    }

    void Diffuse(int rounds)
    {
        while (rounds-- > 0)
            for (int y = 0; y < 30; ++y)
                for (int x = 0; x < 40; ++x)
                {
                    if (IsDeadly(m_tiles[y][x]) || (x == m_x && y == m_y))
                        continue;
                    float strongest = 0;
                    for (const Tile* other : Around(x, y))
                        if (other)
                            strongest = std::max(strongest, other->smell);
                    m_tiles[y][x].smell = std::max(m_tiles[y][x].source, strongest * 0.75f);
                }
    }

    int Decide() const
    {
        const int offsetX[] = {-1, 0, 1, 0};
        const int offsetY[] = {0, -1, 0, 1};
        int choice = 4;
        float record = -1000;
        for (int turn : {0, 1, 3})
        {
            int way = (m_heading + turn) % 4;
            const Tile* tile = Around(m_x, m_y)[way];
            if (!tile || IsDeadly(*tile))
                continue;
            float mark = tile->smell;
            for (const Tile* other : Around(m_x + offsetX[way], m_y + offsetY[way]))
                if (other && other->kind == Kind::EnemyHead)
                    mark -= 30;
            if (mark > record)
            {
                record = mark;
                choice = way;
            }
        }
        return choice;
    }

private:
    static bool IsDeadly(const Tile& tile)
    {
        return tile.kind == Kind::EnemyBody || tile.kind == Kind::EnemyHead;
    }

    std::array<const Tile*, 4> Around(int x, int y) const
    {
        return {x > 0 ? &m_tiles[y][x - 1] : nullptr, y > 0 ? &m_tiles[y - 1][x] : nullptr,
                x < 39 ? &m_tiles[y][x + 1] : nullptr, y < 29 ? &m_tiles[y + 1][x] : nullptr};
    }

    Tile m_tiles[30][40];
    int m_headCode = 0, m_bodyCode = 0;
    int m_x = 0, m_y = 0, m_heading = 0;
};

int main()
{
    const char* id = getenv("SNAKEPIT_ID");
    if (id == NULL) id = MY_ID;
    Snake snake(id);
    snake.Read();
    snake.Diffuse(25);
    printf("%d\n", snake.Decide());
    return 0;
}
