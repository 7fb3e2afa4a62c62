#include <stdlib.h>
#include <stdio.h>

#define GAP(a, b, c, d) (abs((a) - (c)) + abs((b) - (d)))
#define SWAP(arr, n) { int keep = arr[n]; arr[n] = arr[n + 1]; arr[n + 1] = keep; }
#define OWN_BODY 2610109

struct rival { int y, x; } rivals[30];
int rival_count, bean_count;
int bean_y[1200], bean_x[1200], bean_worth[1200], bean_gap[1200];
int cells[30][40];
int me_y, me_x, me_dir;
int aim_x = 19, aim_y = 14;
int verbose;

int nearest_rival(int y, int x)
{
  int least = 100, n = 0;
  while (n < rival_count) {
    least = GAP(rivals[n].y, rivals[n].x, y, x) >= least ? least : GAP(rivals[n].y, rivals[n].x, y, x);
    ++n;
  }
  return least;
}

int total_worth(void)
{
  int sum = 0;
  for (int n = 0; n < bean_count; ++n) sum += bean_worth[n];
  return sum;
}

/* lower is better */
int penalty(int way)
{
  int y = me_y, x = me_x;
  switch (way) {
    case 0: x--; break;
    case 1: y--; break;
    case 2: x++; break;
    case 3: y++; break;
  }
  int base = GAP(y, x, aim_y, aim_x);
  if (!(y >= 0 && y < 30 && x >= 0 && x < 40)) return base + 3000;
  if (cells[y][x] != OWN_BODY && 0 < cells[y][x]) return base + 1000;
  return nearest_rival(y, x) != 1 ? base : base + 200;
}

void load(int tag)
{
  int y = 0;
  while (y < 30) {
    int x = 0;
    while (x < 40) {
      int v;
      scanf("%d", &v);
      if (v != -10000 && -100 > v) v = -v / 10;
      if (v <= 0) {
        if (v != 0 && v > -100) {
          bean_worth[bean_count] = -v;
          bean_x[bean_count] = x;
          bean_y[bean_count++] = y;
        }
      } else if (v / 10 != tag) {
        if (v < 100000) {
          rivals[rival_count].x = x;
          rivals[rival_count++].y = y;
        }
      } else {
        me_dir = v % 10; me_x = x; me_y = y;
      }
      cells[y][x++] = v;
    }
    y++;
  }
}

int main(void)
{
  const char *user = getenv("SNAKEPIT_ID");
  if (!user) user = "2026110109";
  load(atoi(user + 7) + 1000 * (user[3] - '0'));
  if (verbose) fprintf(stderr, "worth %d\n", total_worth());

  int n = bean_count;
  while (n--) bean_gap[n] = GAP(bean_y[n], bean_x[n], me_y, me_x);

  /* order the beans */
  int pass = 0;
  while (pass < bean_count - 1) {
    for (n = 0; n < bean_count - 1 - pass; ++n) {
      if (bean_gap[n] < bean_gap[n + 1]) continue;
      if (bean_gap[n] == bean_gap[n + 1] && bean_worth[n] >= bean_worth[n + 1]) continue;
      SWAP(bean_gap, n) SWAP(bean_worth, n) SWAP(bean_x, n) SWAP(bean_y, n)
    }
    ++pass;
  }

  n = 0;
  while (n < bean_count && nearest_rival(bean_y[n], bean_x[n]) <= bean_gap[n]) ++n;
  if (n != bean_count) {
    aim_x = bean_x[n];
    aim_y = bean_y[n];
  }

  int ways[3] = {me_dir, (me_dir + 3) % 4, (me_dir + 1) % 4};
  int chosen = 0;
  for (n = 1; n <= 2; ++n)
    if (penalty(ways[chosen]) > penalty(ways[n])) chosen = n;
  printf("%d\n", ways[chosen]);
  return 0;
}
