/* rand.c: the smallest bot. It reads the map and then makes any move, so it soon dies.
 *
 * On every tick the arena starts this program anew. It reads 1200 numbers: 30 rows of 40 columns,
 * where map[0][0] is the top left corner. Then it prints one number:
 *
 *     0 left     1 up     2 right     3 down     4 raise a shield
 *
 * Print nothing else. To debug, use fprintf(stderr, ...), which goes to your log.
 * Save your bot as 2019101404.c: the file is named after your ID.
 * Next, read demo.c, which finds itself on the map.
 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define ROWS 30
#define COLUMNS 40

int map[ROWS][COLUMNS];

int main(void) {
  int beans = 0;
  for (int row = 0; row < ROWS; row++) {
    for (int column = 0; column < COLUMNS; column++) {
      scanf("%d", &map[row][column]);
      /* 0 is an empty cell, and -3 is a bean worth 3 points. */
      if (map[row][column] < 0 && map[row][column] > -100) beans++;
    }
  }
  fprintf(stderr, "I see %d beans\n", beans);

  srand(time(NULL)); /* Without this, rand() would give the same number on every tick. */
  printf("%d\n", rand() % 4);
  return 0;
}
