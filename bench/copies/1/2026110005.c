/* demo.c: a bot that never hits a wall. It finds its own head, and wanders about.
 * changed: looks along the three lines it can go, and picks the one with most food
 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define MY_ID "2026110005" /* Put your own ID here. */

#define ROWS 30
#define COLUMNS 40
#define SIGHT 8

/* How one step changes the row and the column: left, up, right, down. */
const int row_step[4] = {0, -1, 0, 1};
const int column_step[4] = {-1, 0, 1, 0};

int main(void) {
  /* snakepit tells each bot its ID. Elsewhere, the one written above is used. */
  const char* id = getenv("SNAKEPIT_ID");
  if (id == NULL) id = MY_ID;
  int my_head = (id[3] - '0') * 1000 + atoi(id + 7); /* 9404 */
  int map[30][40];

  int head_row = 0, head_column = 0, heading = 0;
  for (int row = 0; row < ROWS; row++) {
    for (int column = 0; column < COLUMNS; column++) {
      int cell;
      scanf("%d", &cell);
      if (cell < -100 && cell != -10000) cell = -cell / 10; /* A shielded head: drop the shield. */
      map[row][column]=cell;
      if (cell > 0 && cell / 10 == my_head) {
        head_row = row;
        head_column = column;
        heading = cell % 10;
      }
    }
  }

  /* Collect the moves that stay on the board. A snake cannot turn back, so leave that one out. */
  int choices[4], count = 0;
  for (int move = 0; move < 4; move++) {
    int row = head_row + row_step[move];
    int column = head_column + column_step[move];
    int turns_back = move == (heading + 2) % 4;
    if (!turns_back && row >= 0 && row < ROWS && column >= 0 && column < COLUMNS && map[row][column]<=0) {
      choices[count++] = move;
    }
  }
  if(count==0){
      printf("4\n");
      return 0;
  }

  int most=0,go=-1;
  for(int n=0;n<count;n++){
      int seen=0;
      for(int far=1;far<=SIGHT;far++){
          int r=head_row+far*row_step[choices[n]];
          int c=head_column+far*column_step[choices[n]];
          if(r<0||c<0||r>29||c>39) break;
          if(map[r][c]>0) break;   // cant see through snakes
          if(map[r][c]<0) seen=seen+SIGHT+1-far;
      }
      if(seen>most){
          most=seen;
          go=choices[n];
      }
  }

  srand(time(NULL));
  if(go==-1){
      // nothing to eat, mostly keep going
      go=choices[rand() % count];
      for(int n=0;n<count;n++)
          if(choices[n]==heading&&rand()%4!=0) go=heading;
  }
  printf("%d\n", go);
  return 0;
}
