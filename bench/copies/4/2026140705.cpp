#include <cstdio>
#include <cstdlib>
#include <deque>
#include <vector>
#define STU_NO "2026140705"
constexpr int N = 30;
constexpr int M = 40;
constexpr int INF = 9999;
const int di[4] = { 0, -1, 0, 1 };
const int dj[4] = { -1, 0, 1, 0 };

struct Loc
{
    int i, j;
    Loc go(int k) const
    {
        return { i + di[k], j + dj[k] };
    }
    bool legal() const
    {
        return i >= 0 && i < N && j >= 0 && j < M;
    }
    int key() const
    {
        return i * M + j;
    }
};

class SnakeAI
{
public:
    /* 构造的时候读入 */
    explicit SnakeAI(int code)
    {
        for (int i = 0; i < N; i++)
        {
            for (int j = 0; j < M; j++)
            {
                int t;
                std::scanf("%d", &t);
                if (t < -100 && t != -10000)
                    t = -t / 10;
                if (t > 0 && t / 10 == code)
                {
                    m_pos = { i, j };
                    m_dir = t % 10;
                }
                else if (t > 0 && t < 100000)
                {
                    m_enemy.push_back({ i, j });
                }
                m_map.push_back(t);
            }
        }
    }
    int think() const
    {
        const std::vector<int> de = spread(m_enemy);
        int ans = 4;
        float hi = -1.0f;
        for (int r : { 0, 1, 3 })
        {
            const int k = (m_dir + r) % 4;
            const Loc to = m_pos.go(k);
            if (!empty(to))
                continue;
            const float sc = evaluate(spread({ to }), de);
            if (sc > hi)
            {
                hi = sc; ans = k;
            }
        }
        return ans;
    }
private:
    bool empty(Loc a) const
    {
        return a.legal() && m_map[a.key()] <= 0;
    }
    /* 多源广搜 */
    std::vector<int> spread(const std::vector<Loc> &st) const
    {
        std::vector<int> dis(m_map.size(), INF);
        std::deque<Loc> q(st.begin(), st.end());
        for (const Loc &a : st)
            dis[a.key()] = 0;
        for (; !q.empty(); q.pop_front())
        {
            const Loc u = q.front();
            for (int k = 0; k < 4; k++)
            {
                const Loc v = u.go(k);
                if (empty(v) && dis[v.key()] == INF)
                {
                    dis[v.key()] = dis[u.key()] + 1;
                    q.push_back(v);
                }
            }
        }
        return dis;
    }
    /* 估价 */
    float evaluate(const std::vector<int> &dm, const std::vector<int> &de) const
    {
        float s = 0;
        for (size_t n = 0; n < m_map.size(); n++)
        {
            if (dm[n] + 1 >= de[n])
                continue;
            s += 0.015f;
            if (m_map[n] < 0 && m_map[n] > -100)
                s += -m_map[n] * 6.0f / (1 + dm[n]);
        }
        return s;
    }
    std::vector<int> m_map;
    std::vector<Loc> m_enemy;
    Loc m_pos{ 0, 0 };
    int m_dir = 0;
};

int main()
{
    const char *no = std::getenv("SNAKEPIT_ID");
    if (no == nullptr)
        no = STU_NO;
    SnakeAI ai((no[3] - '0') * 1000 + std::atoi(no + 7));
    std::printf("%d\n", ai.think());
}
