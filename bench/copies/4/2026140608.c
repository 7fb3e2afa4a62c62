/* Turtle strategy: when an enemy is near, chase my own tail (nobody can be on my body).
   When nobody is near, go and eat. */
#include <stdio.h>
#include <stdlib.h>

#define MY_ID "2026140608" /* Put your own ID here. */
#define N 1200

enum { EMPTY, FOOD, MINE, OTHER, OTHER_HEAD };

int kind[N], points[N], walked[N];

/* the cell next to p, or -1 for the wall */
int Next(int p, int dir)
{
   switch (dir) {
   case 0: return p % 40 == 0 ? -1 : p - 1;
   case 1: return p < 40 ? -1 : p - 40;
   case 2: return p % 40 == 39 ? -1 : p + 1;
   default: return p >= N - 40 ? -1 : p + 40;
   }
}

int Gap(int p, int q)
{
   return abs(p / 40 - q / 40) + abs(p % 40 - q % 40);
}

/* walk along my body until it ends */
int FindTail(int p)
{
   int dir = 0;
   walked[p] = 1;
   while (dir < 4) {
      int q = Next(p, dir);
      if (q != -1 && kind[q] == MINE && !walked[q]) {
         walked[q] = 1;
         p = q;
         dir = 0;
      } else
         dir++;
   }
   return p;
}

int EnemyGap(int p)
{
   int q, least = 99;
   for (q = 0; q < N; q++)
      if (kind[q] == OTHER_HEAD && Gap(p, q) < least)
         least = Gap(p, q);
   return least;
}

int main(void)
{
   const char* id = getenv("SNAKEPIT_ID");
   int p, head = 0, heading = 0, target, dir, pick = 4, low = 10000;
   if (id == NULL) id = MY_ID;
   int my_head = (id[3] - '0') * 1000 + atoi(id + 7);
   int my_body = 2610000 + atoi(id + 6);

   for (p = 0; p < N; p++) {
      int cell;
      scanf("%d", &cell);
      if (cell < -100 && cell != -10000) cell = -cell / 10;
      if (cell > 0 && cell / 10 == my_head) {
         head = p;
         heading = cell % 10;
      }
      else if (cell == my_body || cell / 10 == my_body) kind[p] = MINE;
      else if (cell > 99999) kind[p] = OTHER;
      else if (cell > 0) kind[p] = OTHER_HEAD;
      else if (cell < 0) {
         kind[p] = FOOD;
         points[p] = cell <= -100 ? 1 : -cell;
      }
   }

   target = FindTail(head);
   if (EnemyGap(head) > 3) {
      int top = -1000;
      for (p = 0; p < N; p++) {
         if (kind[p] != FOOD || EnemyGap(p) < Gap(head, p)) continue; /* he gets it first */
         if (3 * points[p] - 2 * Gap(head, p) >= top) {
            top = 3 * points[p] - 2 * Gap(head, p);
            target = p;
         }
      }
   }

   for (dir = 0; dir < 4; dir++) {
      int cost;
      p = Next(head, dir);
      if (p == -1 || dir == (heading + 2) % 4 || kind[p] >= OTHER) continue;
      cost = Gap(p, target);
      if (EnemyGap(p) == 1) cost += kind[p] == MINE ? 40 : 70;
      if (cost < low) {
         low = cost;
         pick = dir;
      }
   }
   printf("%d\n", pick);
   return 0;
}
