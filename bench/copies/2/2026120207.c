#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define MY_ID "2026120207" /* Put your own ID here. */

#define ROWS 30
#define COLUMNS 40

/* idea: run in circles like on a playground, keeping the wall on my left.
   if food is right next to me I grab it */

int m[30][40];

int look(int y,int x,int dir,int n)
{
    switch(dir)
    {
    case 0: x=x-n; break;
    case 1: y=y-n; break;
    case 2: x=x+n; break;
    case 3: y=y+n; break;
    }
    if(x<0) return 1;
    if(y<0) return 1;
    if(x>39) return 1;
    if(y>29) return 1;
    return m[y][x];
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
        m[row][column]=cell;
      if (cell > 0 && cell / 10 == my_head) {
        head_row = row;
        head_column = column;
        heading = cell % 10;
      }
    }
  }
    srand(time(NULL));
    int L=(heading+3)%4;
    int R=(heading+1)%4;
    int f1=look(head_row,head_column,heading,1);
    int l1=look(head_row,head_column,L,1);
    int r1=look(head_row,head_column,R,1);

    if(f1<0){printf("%d\n",heading);return 0;}
    if(r1<0){printf("%d\n",R);return 0;}
    if(l1<0){printf("%d\n",L);return 0;}

    int space=0;
    while(space<6&&look(head_row,head_column,heading,space+1)<=0)
        space++;

    if(space>=4)
    {
        //sometimes change the lane or there is nothing left to eat
        if(rand()%9==0&&r1==0&&look(head_row,head_column,R,2)<=0)
            printf("%d\n",R);
        else
            printf("%d\n",heading);
    }
    else if(r1==0)
        printf("%d\n",R);
    else if(space>=2)
        printf("%d\n",heading);
    else if(l1==0)
        printf("%d\n",L);
    else if(space==1)
        printf("%d\n",heading);
    else
        printf("4\n");
  return 0;
}
