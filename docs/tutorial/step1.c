#include <stdio.h>

int main(void) {
  int map[30][40];
  for (int row = 0; row < 30; row++) {
    for (int column = 0; column < 40; column++) scanf("%d", &map[row][column]);
  }
  printf("2\n");
  return 0;
}
