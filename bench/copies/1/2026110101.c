/* Snake AI: shortest path to a bean */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define STUDENT "2026110101"
#define HEIGHT 30
#define WIDTH 40
const int dr[4] = {0, -1, 0, 1};
const int dc[4] = {-1, 0, 1, 0};

struct Node { int r, c; int first; };
struct Node que[1300];
int world[HEIGHT][WIDTH];
int block[HEIGHT][WIDTH];
int visited[HEIGHT][WIDTH];
int sr, sc, facing;

int inside(int r, int c) { return r >= 0 && r < HEIGHT && c >= 0 && c < WIDTH; }

int bfs(int level) {
  int front = 0, rear = 0, d;
  memset(visited, 0, sizeof(visited));
  visited[sr][sc] = 1;
  /* the cells next to me go in first */
  for (d = 0; d < 4; d++) {
    int r = sr + dr[d], c = sc + dc[d];
    if (d == (facing + 2) % 4 || !inside(r, c)) continue;
    if (block[r][c] == 1 || (level == 2 && block[r][c] == 2)) continue;
    visited[r][c] = 1;
    que[rear].r = r; que[rear].c = c; que[rear].first = d; rear++;
  }
  while (front < rear) {
    struct Node cur = que[front++];
    if (world[cur.r][cur.c] < 0 && world[cur.r][cur.c] != -100) return cur.first; /* found */
    for (d = 0; d < 4; d++) {
      int r = cur.r + dr[d], c = cur.c + dc[d];
      if (inside(r, c) && !visited[r][c] && block[r][c] != 1) {
        visited[r][c] = 1;
        que[rear].r = r; que[rear].c = c; que[rear].first = cur.first; rear++;
      }
    }
  }
  if (rear > 0) return que[rear - 1].first;
  return -1;
}

int main(void) {
  const char* sid = getenv("SNAKEPIT_ID");
  if (sid == NULL) sid = STUDENT;
  int headNo = (sid[3] - '0') * 1000 + atoi(sid + 7);
  int bodyNo = (sid[2] - '0') * 1000000 + (sid[3] - '0') * 100000 +
               (sid[4] - '0') * 10000 + atoi(sid + 6);
  /* read the map */
  for (int i = 0; i < HEIGHT; i++) {
    for (int j = 0; j < WIDTH; j++) {
      int num;
      scanf("%d", &num);
      if (num < -100 && num != -10000) num = -num / 10;
      world[i][j] = num;
      if (num > 0 && num / 10 == headNo) {
        sr = i; sc = j; facing = num % 10;
      } else if (num > 0 && num != bodyNo && num / 10 != bodyNo) {
        block[i][j] = 1;
        if (num < 100000) for (int d = 0; d < 4; d++) {
          int r = i + dr[d], c = j + dc[d];
          if (inside(r, c) && block[r][c] == 0) block[r][c] = 2;
        }
      }
    }
  }
  int result = bfs(2);
  if (result < 0) result = bfs(1);
  if (result < 0) result = 4;
  printf("%d\n", result);
  return 0;
}
