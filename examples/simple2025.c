// The least that plays zone2025 in C: it walks to the nearest bean, and looks one step ahead.
//
// Try it: snakepit match --rules zone2025 simple2025.c=2019101404 @greedy --watch
#include <stdio.h>
#include <stdlib.h>

#define MY_ID 2019101404LL

int worth[30][40];    // the points that lie on each cell
int blocked[30][40];  // another snake, a trap or the chest
int head_y, head_x, heading;
int x_min, y_min, x_max, y_max;  // the zone

int number(void) {
  int value = 0;
  scanf("%d", &value);
  return value;
}

void read_items(void) {
  for (int count = number(); count > 0; count--) {
    int y, x, value, life;
    scanf("%d %d %d %d", &y, &x, &value, &life);
    if (value > 0) worth[y][x] += value;
    if (value == -2 || value == -5) blocked[y][x] = 1;
  }
}

void read_snakes(void) {
  for (int count = number(); count > 0; count--) {
    long long id;
    int length, score, its_heading, cooldown, shield;
    scanf("%lld %d %d %d %d %d", &id, &length, &score, &its_heading, &cooldown, &shield);
    for (int i = 0; i < length; i++) {
      int y, x;
      scanf("%d %d", &y, &x);
      if (id != MY_ID) blocked[y][x] = 1;
      if (id == MY_ID && i == 0) {
        head_y = y;
        head_x = x;
        heading = its_heading;
      }
    }
  }
}

int is_in_zone(int y, int x) {
  return x >= x_min && x <= x_max && y >= y_min && y <= y_max;
}

int steps_to_bean(int from_y, int from_x) {
  int fewest = 100 + abs(from_y - 15) + abs(from_x - 20);  // with no bean, the middle will do
  for (int y = 0; y < 30; y++) {
    for (int x = 0; x < 40; x++) {
      int steps = abs(from_y - y) + abs(from_x - x);
      if (worth[y][x] > 0 && steps < fewest) fewest = steps;
    }
  }
  return fewest;
}

int main(void) {
  number();  // the ticks that are left
  read_items();
  read_snakes();
  for (int count = 3 * number(); count > 0; count--) number();  // the chest
  for (int count = number(); count > 0; count--) {              // the keys
    long long holder;
    scanf("%*d %*d %lld %*d", &holder);
  }
  scanf("%d %d %d %d", &x_min, &y_min, &x_max, &y_max);

  const int dy[4] = {0, -1, 0, 1}, dx[4] = {-1, 0, 1, 0};  // left, up, right, down
  int answer = heading, best = 1000;
  for (int way = 0; way < 4; way++) {
    int y = head_y + dy[way], x = head_x + dx[way];
    if (way == (heading + 2) % 4 || !is_in_zone(y, x) || blocked[y][x]) continue;
    if (steps_to_bean(y, x) < best) {
      best = steps_to_bean(y, x);
      answer = way;
    }
  }
  printf("%d\n", answer);
  return 0;
}
