#include <cstdlib>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int H = 30, W = 40;
const int dy[4] = {0, -1, 0, 1};
const int dx[4] = {-1, 0, 1, 0};
typedef pair<int, int> Point;
typedef vector<vector<int>> Matrix;

Matrix arena(H, vector<int>(W));

bool isFree(Point pt)
{
	return pt.first >= 0 && pt.first < H && pt.second >= 0 && pt.second < W &&
		   arena[pt.first][pt.second] <= 0;
}

/** multi-source BFS */
Matrix distances(const vector<Point>& seeds, int base)
{
	Matrix dis(H, vector<int>(W, 999));
	queue<Point> todo;
	for (Point s : seeds)
	{
		dis[s.first][s.second] = base;
		todo.push(s);
	}
	while (!todo.empty())
	{
		auto [y, x] = todo.front();
		todo.pop();
		for (int i = 0; i < 4; ++i)
		{
			Point nb(y + dy[i], x + dx[i]);
			if (isFree(nb) && dis[nb.first][nb.second] == 999)
			{
				dis[nb.first][nb.second] = dis[y][x] + 1;
				todo.push(nb);
			}
		}
	}
	return dis;
}

/** how good it is to stand on pt */
double getScore(Point pt, const Matrix& enemyDis)
{
	Matrix myDis = distances({pt}, 1);
	double sum = 0;
	int area = 0;
	for (int y = 0; y < H; ++y)
		for (int x = 0; x < W; ++x)
		{
			if (myDis[y][x] >= enemyDis[y][x]) continue;
			++area;
			int worth = -arena[y][x];
			if (worth >= 100) worth = 1;
			sum += 20.0 * worth / (myDis[y][x] * myDis[y][x]);
		}
	if (area < 8) sum -= 60 - 5 * area;
	return sum + area * 0.004;
}

int main()
{
	const char* e = getenv("SNAKEPIT_ID");
	string sid = e ? e : "2026120304";
	int code = stoi(sid.substr(3, 1) + sid.substr(7));

	Point head;
	int dir = 0;
	vector<Point> enemies;
	for (int i = 0; i < H; i++)
	{
		for (int j = 0; j < W; j++)
		{
			int& val = arena[i][j];
			cin >> val;
			if (val < -100 && val != -10000) val = -val / 10;
			if (val <= 0 || val >= 100000) continue;
			if (val / 10 == code)
			{
				head = {i, j};
				dir = val % 10;
			}
			else
			{
				enemies.push_back({i, j});
			}
		}
	}

	// try all directions
	Matrix enemyDis = distances(enemies, 0);
	pair<double, int> ans(-1e9, 4);
	for (int m = 0; m < 4; m++)
	{
		Point pt(head.first + dy[m], head.second + dx[m]);
		if (abs(m - dir) != 2 && isFree(pt)) ans = max(ans, make_pair(getScore(pt, enemyDis), m));
	}
	cout << ans.second << endl;
}
