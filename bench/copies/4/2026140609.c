/* demo.c: a bot that never hits a wall. It finds its own head, and wanders about.
 * 改了一下：每个方向看一条直线，豆多的方向抽签的签就多
 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define MY_ID "2026140609" /* Put your own ID here. */

#define ROWS 30
#define COLUMNS 40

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
      if (cell > 0 && cell / 10 == my_head) {
        head_row = row;
        head_column = column;
        heading = cell % 10;
      }
      map[row][column]=cell;
    }
  }

  /* Collect the moves that stay on the board. A snake cannot turn back, so leave that one out. */
  int choices[4], count = 0;
  for (int move = 0; move < 4; move++) {
    int row = head_row + row_step[move];
    int column = head_column + column_step[move];
    int turns_back = move == (heading + 2) % 4;
    if (!turns_back && row >= 0 && row < ROWS && column >= 0 && column < COLUMNS) {
      choices[count++] = move;
    }
  }

  int qian[4]={0},zong=0;
  for(int k=0;k<count;k++){
      int x=head_row,y=head_column,n=0;
      while(n<12){
          x=x+row_step[choices[k]];
          y=y+column_step[choices[k]];
          if(x<0||x>29||y<0||y>39) break;
          if(map[x][y]>0) break;//有蛇挡住了
          n++;
          qian[k]++;
          if(map[x][y]==-1) qian[k]+=200/n;
          if(map[x][y]==-2) qian[k]+=350/n;
          if(map[x][y]==-3) qian[k]+=600/n;
          if(map[x][y]<=-4&&map[x][y]>=-10) qian[k]+=1000/n;
      }
      if(choices[k]==heading) qian[k]=qian[k]*2;
      zong=zong+qian[k];
  }

  srand(time(NULL));
  if(zong==0){
      printf("%d\n", choices[rand() % count]);
  }
  else{
      int r=rand()%zong,k=0;
      while(r>=qian[k]){
          r=r-qian[k];
          k++;
      }
      printf("%d\n",choices[k]);
  }
  return 0;
}
