/* Distance to the nearest food, by sweeping until nothing changes. */
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>

#define CELLS 1200
#define FAR INT_MAX
#define IS_FOOD(v) ((v) < 0 && (v) >= -10000)

static int neighbour(int p, int d) {
  switch (d) {
    case 0: return p % 40 == 0 ? -1 : p - 1;
    case 1: return p < 40 ? -1 : p - 40;
    case 2: return p % 40 == 39 ? -1 : p + 1;
    case 3: return p >= 1160 ? -1 : p + 40;
  }
  abort();
}

static int sweep(const int *world, int *far) {
  int changes = 0;
  for (int p = 0; p < CELLS; p++) {
    if (world[p] != 0) continue;
    for (int d = 0; d < 4; d++) {
      int n = neighbour(p, d);
      if (far[n] == FAR) continue;
      int through = far[n] + 1;
      if (through < far[p]) {
        far[p] = through;
        changes++;
      }
    }
  }
  return changes;
}

int main(void) {
  int *world = calloc(CELLS, sizeof *world);
  int *far = malloc(CELLS * sizeof *far);
  int head = 0, heading = 0, rounds = 0;
  if (!world || !far) return 1;

  for (int p = 0; p < CELLS; p++) {
    scanf("%d", &world[p]);
    far[p] = IS_FOOD(world[p]) ? 0 : FAR;
    int code = world[p] < -10000 ? world[p] / -10 : world[p];
    if (code / 10 == 9404) {
      head = p;
      heading = code % 10;
    }
  }
  while (sweep(world, far) > 0 && ++rounds < 60)
    ;

  int pick = -1, pick_cell = 0;
  for (int d = 0; d < 4; d++) {
    int n = neighbour(head, d);
    if (n < 0 || d == (heading + 2) % 4) continue;
    if (pick < 0 || far[n] < far[pick_cell]) {
      pick = d;
      pick_cell = n;
    }
  }
  printf("%d\n", pick);
  free(world);
  free(far);
  return 0;
}
