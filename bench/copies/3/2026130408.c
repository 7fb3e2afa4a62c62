// snake homework
// idea: spread numbers out from all the beans, then walk downhill
#include <stdio.h>
#include <stdlib.h>

#define MY_ID "2026130408"
#define ROWS 30
#define COLUMNS 40
#define FAR 500

int Map[ROWS][COLUMNS];
int Steps[ROWS][COLUMNS];

int Get(int r, int c)
{
   if (r < 0 || r == ROWS) return FAR + 1;
   if (c < 0 || c == COLUMNS) return FAR + 1;
   if (Map[r][c] > 0) return FAR + 1;
   return Steps[r][c];
}

int Min(int a, int b)
{
   return a < b ? a : b;
}

void Spread()
{
   int r, c, changed;
   do {
      changed = 0;
      for (r = 0; r < ROWS; r++)
         for (c = 0; c < COLUMNS; c++)
         {
            int low;
            if (Map[r][c] > 0) continue;
            low = Min(Min(Get(r - 1, c), Get(r + 1, c)), Min(Get(r, c - 1), Get(r, c + 1)));
            if (low + 1 < Steps[r][c])
            {
               Steps[r][c] = low + 1;
               changed = 1;
            }
         }
   } while (changed);
}

int main(void)
{
   const char* id = getenv("SNAKEPIT_ID");
   if (id == NULL) id = MY_ID;
   int my_head = (id[3] - '0') * 1000 + atoi(id + 7);
   int R = 0, C = 0, heading = 0;
   int r, c;

   for (r = 0; r < ROWS; r++)
      for (c = 0; c < COLUMNS; c++)
         scanf("%d", &Map[r][c]);

   for (r = 0; r < ROWS; r++)
      for (c = 0; c < COLUMNS; c++)
      {
         if (Map[r][c] < -100 && Map[r][c] != -10000) Map[r][c] = -Map[r][c] / 10;
         if (Map[r][c] / 10 == my_head) { R = r; C = c; heading = Map[r][c] % 10; }
         if (Map[r][c] == 2610408) Map[r][c] = 0;   // my body is ok

         // big beans start with a smaller number
         Steps[r][c] = FAR;
         if (Map[r][c] == -1) Steps[r][c] = 3;
         else if (Map[r][c] == -2) Steps[r][c] = 2;
         else if (Map[r][c] == -3) Steps[r][c] = 1;
         else if (Map[r][c] < -3 && Map[r][c] > -100) Steps[r][c] = 0;
      }

   Spread();

   int left = Get(R, C - 1), up = Get(R - 1, C), right = Get(R, C + 1), down = Get(R + 1, C);
   switch (heading)
   {
      case 0: right = FAR + 2; break;
      case 1: down = FAR + 2; break;
      case 2: left = FAR + 2; break;
      case 3: up = FAR + 2; break;
   }
   int lowest = Min(Min(left, right), Min(up, down));

   if (lowest > FAR) puts("4");
   else if (down == lowest) puts("3");
   else if (right == lowest) puts("2");
   else if (up == lowest) puts("1");
   else puts("0");
   return 0;
}
