/* Snake player: weighs the food that can be reached after each move. */
#include <stdio.h>
#include <string.h>
#include <stdlib.h>

#define STUDENT "2026130509"
#define BODY 2610509
#define LIMIT 5
#define INSIDE(r, c) ((r) < 30 && (c) < 40 && (r) >= 0 && (c) >= 0)

struct Square { int r, c; };
struct Rival { int r, c, way; };

struct Rival rivals[30];
struct Square line[2005];
int rival_total, rounds_played;
int risk[35][45], cells[35][45], depth[35][45];
const int across[4] = {-1, 0, 1, 0};
const int along[4] = {0, -1, 0, 1};

void mark_risk(void)
{
  int n = 0;
  while (n < rival_total)
  {
    for (int way = 0; way < 4; way++)
    {
      int c = rivals[n].c + across[way];
      int r = rivals[n].r + along[way];
      if (!INSIDE(r, c))
        continue;
      if (way != rivals[n].way)
        risk[r][c] += 12;
      else
        risk[r][c] += 25;
    }
    n++;
  }
}

int count_risky(void)
{
  int total = 0;
  for (int r = 0; r < 30; r++)
    for (int c = 0; c < 40; c++)
      total += risk[r][c] != 0;
  return total;
}

int worth(int code)
{
  switch (code)
  {
    case -100: return 0;
    case -10000: return 2;
    default: return -code;
  }
}

double rate(struct Square from)
{
  double sum = 0;
  int eaten = 0, last = 1, first = 1;
  line[1] = from;
  memset(depth, 0, sizeof(depth));
  depth[from.r][from.c] = 1;
  while (eaten < LIMIT && last >= first)
  {
    struct Square at = line[first];
    int way = 4;
    while (way--)
    {
      struct Square to = {at.r + along[way], at.c + across[way]};
      if (INSIDE(to.r, to.c) && cells[to.r][to.c] <= 0 && depth[to.r][to.c] == 0)
      {
        last++;
        line[last] = to;
        depth[to.r][to.c] = 1 + depth[at.r][at.c];
      }
    }
    int points = worth(cells[at.r][at.c]);
    if (points > 0)
    {
      eaten++;
      sum = sum + (double)points / (depth[at.r][at.c] * depth[at.r][at.c]);
    }
    first++;
  }
  return (last >= 10 || first <= last) ? sum : sum - 30;
}

int main(void)
{
  struct Rival me = {0, 0, 0};
  double record = -1e18;
  int stock = 0, reply = -1;
  const char *who = getenv("SNAKEPIT_ID");
  if (!who)
    who = STUDENT;
  int mark = 1000 * (who[3] - '0') + atoi(who + 7);

  for (int r = 0; r < 30; r++)
    for (int c = 0; c < 40; c++)
    {
      int code;
      scanf("%d", &code);
      if (code != -10000 && code < -100)
        code = -code / 10;
      if (code != BODY)
        cells[r][c] = code;
      if (code <= 0)
        continue;
      struct Rival seen = {r, c, code % 10};
      if (code / 10 == BODY)
        stock = code % 10;
      else if (code / 10 == mark)
        me = seen;
      else if (code < 100000)
        rivals[rival_total++] = seen;
    }
  mark_risk();
  if (rounds_played > 1000)
    fprintf(stderr, "%d\n", count_risky());

  for (int way = 0; way < 4; way++)
  {
    struct Square to = {me.r + along[way], me.c + across[way]};
    if (INSIDE(to.r, to.c) && cells[to.r][to.c] <= 0 && (way ^ me.way) != 2)
    {
      double value = rate(to) - risk[to.r][to.c] + (way == me.way ? 0.001 : 0);
      if (record < value)
      {
        reply = way;
        record = value;
      }
    }
  }
  if (stock != 0 && record < -5)
    reply = 4;
  else if (reply == -1)
    reply = me.way;
  printf("%d\n", reply);
  return 0;
}
