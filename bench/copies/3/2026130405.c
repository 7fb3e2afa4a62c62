/* demo.c: a bot that never hits a wall. It finds its own head, and wanders about.
 * 改进：四个方向看直线上有没有吃的，没有就随机走
 */
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define MY_ID "2026130405" /* Put your own ID here. */

#define ROWS 30
#define COLUMNS 40

/* How one step changes the row and the column: left, up, right, down. */
const int row_step[4] = {0, -1, 0, 1};
const int column_step[4] = {-1, 0, 1, 0};
int mp[30][40];

int kan(int r,int c,int d){
    int bu=0,fen=0;
    while(bu<9){
        r+=row_step[d]; c+=column_step[d];
        bu++;
        if(r<0||r>29||c<0||c>39) break;
        if(mp[r][c]>0) break;   //被挡住了
        if(mp[r][c]<=-100) fen+=10-bu;
        else fen+=(10-bu)*(-mp[r][c])*2;
    }
    return fen;
}

int main(void) {
  /* snakepit tells each bot its ID. Elsewhere, the one written above is used. */
  const char* id = getenv("SNAKEPIT_ID");
  if (id == NULL) id = MY_ID;
  int my_head = (id[3] - '0') * 1000 + atoi(id + 7); /* 9404 */

  int head_row = 0, head_column = 0, heading = 0;
  for (int row = 0; row < ROWS; row++) {
    for (int column = 0; column < COLUMNS; column++) {
      int cell;
      scanf("%d", &cell);
      if (cell < -100 && cell != -10000) cell = -cell / 10; /* A shielded head: drop the shield. */
        mp[row][column]=cell;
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
    if (!turns_back && row >= 0 && row < ROWS && column >= 0 && column < COLUMNS && mp[row][column]<1) {
      choices[count++] = move;
    }
  }

  srand(time(NULL));
    if(count==0){printf("4\n");return 0;}
    int zuida=0,ans=-1;
    for(int i=0;i<count;i++){
        int s=kan(head_row,head_column,choices[i]);
        if(s>zuida){zuida=s;ans=choices[i];}
    }
    if(ans==-1){
        //大概率直走
        for(int i=0;i<count;i++)
            if(choices[i]==heading&&rand()%10<7) ans=heading;
    }
    if(ans!=-1) printf("%d\n",ans);
    else
  printf("%d\n", choices[rand() % count]);
  return 0;
}
