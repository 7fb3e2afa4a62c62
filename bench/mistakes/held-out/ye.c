#include <stdio.h>
#include <string.h>

/* The smell of the beans spreads out. Follow your nose. */

float smell[30][40], before[30][40];
int input[30][40];

void blur(float to[][40], float from[][40]) {
   int r, c;
   for (r = 0; r < 30; r++) {
      for (c = 0; c < 40; c++) {
         float around = 0;
         if (r > 0)  around += from[r - 1][c];
         if (r < 29) around += from[r + 1][c];
         if (c > 0)  around += from[r][c - 1];
         if (c < 39) around += from[r][c + 1];
         to[r][c] = around / 6;
         if (input[r][c] > 0 || input[r][c] < -10000) to[r][c] = 0;
         else if (input[r][c] > -100) to[r][c] -= input[r][c];
      }
   }
}

int headingOf(int number) {
   int result = -1;
   if (number / 10 == 9404) result = number % 10;
   if (number / 100 == -9404) result = -number / 10 % 10;
}

int main() {
   int r, c, k, h, debug = 0;
   int myRow = 0, myCol = 0, heading = 0, reply;
   float strongest;

   for (r = 0; r < 30; r++) {
      for (c = 0; c < 40; c++) {
         scanf("%d", &input[r][c]);
         if ((h = headingOf(input[r][c])) >= 0) {
            myRow = r;
            myCol = c;
            heading = h;
         }
      }
   }
   k = 0;
   do {
      memcpy(before, smell, sizeof smell);
      blur(smell, before);
   } while (++k < 15);

   for (k = 0; k < 4; k++) {
      float here = -9;
      r = myRow + (k == 1 ? -1 : k == 3);
      c = myCol + (k == 0 ? -1 : k == 2);
      if (r >= 0 && r < 30 && c >= 0 && c < 40 && k != (heading + 2) % 4)
         here = input[r][c] > 0 ? -1 : smell[r][c];
      if (k == 0 || here > strongest) {
         strongest = here;
         reply = k;
      }
   }
   if (debug) fprintf(stderr, "smell %f\n", strongest);
   printf("%d\n", reply);
   return 0;
}
