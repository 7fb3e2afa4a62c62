/* The bot locks on to a target and saves it between ticks. */
#include <stdlib.h>
#include <stdio.h>

#define WIDE 40
#define TALL 30
#define OWNER "2026110107"

int arena[TALL][WIDE];
int enemy_total;
const int move_x[4] = {-1, 0, 1, 0};
const int move_y[4] = {0, -1, 0, 1};

int at(int y, int x);
int tasty(int y, int x);

void locate(int y, int x, int *out_y, int *out_x)
{
  for (int radius = 1; radius < 70; radius++)
    {
      for (int u = -radius; u <= radius; u++)
        {
          int w = radius - abs(u);
          if (w > 200) break;
          if (tasty(y + u, x + w)) { *out_x = x + w; *out_y = y + u; return; }
          if (tasty(y + u, x - w)) { *out_x = x - w; *out_y = y + u; return; }
        }
    }
  *out_x = WIDE / 2;
  *out_y = TALL / 2;
}

int is_corner(int y, int x)
{
  return (y == 0 || y == TALL - 1) && (x == 0 || x == WIDE - 1);
}

int main(void)
{
  int ttl = 0, goal_x = -1, goal_y = -1;
  int prefer[4];
  int attack = 0;
  FILE *save = fopen("state.dat", "r");
  if (save != NULL)
    {
      fscanf(save, "%d%d%d", &goal_y, &goal_x, &ttl);
      fclose(save);
    }

  int now = 0, sx = 0, sy = 0;
  const char *owner = getenv("SNAKEPIT_ID");
  if (owner == NULL) owner = OWNER;
  int mark = (owner[3] - '0') * 1000 + atoi(owner + 7);
  for (int y = 0; y < TALL; y++)
    {
      for (int x = 0; x < WIDE; x++)
        {
          int item;
          scanf("%d", &item);
          if (item < -100 && item != -10000) item = -item / 10;
          arena[y][x] = item;
          if (item > 0) enemy_total++;
          if (item > 0 && item / 10 == mark) { sx = x; now = item % 10; sy = y; }
        }
    }

  if (ttl <= 0 || !tasty(goal_y, goal_x))
    {
      ttl = 12;
      locate(sy, sx, &goal_y, &goal_x);
    }
  if (attack && enemy_total > 50)
    {
      goal_x = WIDE - 1 - sx;
      goal_y = TALL - 1 - sy;
    }

  int vertical = goal_y < sy ? 1 : 3;
  int horizontal = goal_x < sx ? 0 : 2;
  if (abs(goal_x - sx) >= abs(goal_y - sy)) { prefer[1] = vertical; prefer[0] = horizontal; }
  else { prefer[1] = horizontal; prefer[0] = vertical; }
  prefer[3] = (prefer[0] + 2) % 4;
  prefer[2] = (prefer[1] + 2) % 4;

  save = fopen("state.dat", "w");
  if (save != NULL)
    {
      fprintf(save, "%d %d %d", goal_y, goal_x, ttl - 1);
      fclose(save);
    }

  for (int n = 0; n < 4; n++)
    {
      int d = prefer[n];
      int item = at(sy + move_y[d], sx + move_x[d]);
      int opposite = d == (now + 2) % 4;
      if (!opposite && (item <= 0 || item == 2610107))
        {
          printf("%d\n", d);
          return 0;
        }
    }
  printf("4\n");
  return 0;
}

int tasty(int y, int x)
{
  int item = at(y, x);
  return item == -10000 || (item <= -2 && item >= -10);
}

int larger(int a, int b) { return a > b ? a : b; }

int at(int y, int x)
{
  if (y < 0 || y >= TALL || x < 0 || x >= WIDE) return 99999999;
  return arena[y][x];
}
