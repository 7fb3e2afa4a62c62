/* Reads the map with scanf, finds its head, and circles on the spot, so that it lives to the end.
 */
#include <stdio.h>
#include <stdlib.h>

#ifndef FORMAT
#define FORMAT "%d"
#endif

int map[30][40];

int main(void) {
  const char* id = getenv("SNAKEPIT_ID");
  int my_head = (id[3] - '0') * 1000 + atoi(id + 7);
  int heading = 0;
  for (int row = 0; row < 30; row++) {
    for (int column = 0; column < 40; column++) {
      scanf(FORMAT, &map[row][column]);
      if (map[row][column] >= my_head * 10 && map[row][column] < my_head * 10 + 4) {
        heading = map[row][column] - my_head * 10;
      }
    }
  }
  printf("%d\n", (heading + 1) % 4);
  return 0;
}
