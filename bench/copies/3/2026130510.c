#include <stdio.h>
#include <stdlib.h>
#include <time.h>

#define MY_ID "2026130510"

#define ROWS 30
#define COLUMNS 40

int area[30][40];
int last_score;
const int dr[4]={0,-1,0,1};
const int dc[4]={-1,0,1,0};

int look_along(int r,int c,int d);

int is_corner(int r,int c) {
  if(r!=0&&r!=ROWS - 1) return 0;
  return c==0||c==COLUMNS - 1;
}

int main(void) {
  int pick=-1,highest=0;
  int hunger=0;
  srand(time(NULL));

  const char* id=getenv("SNAKEPIT_ID");
  if(id==NULL) id=MY_ID;
  int mine=(id[3] - '0') * 1000+atoi(id+7);

  int hr=0,hc=0,going=0;
  for(int y=0; y<ROWS; y++) {
    for(int x=0; x<COLUMNS; x++) {
      int n;
      scanf("%d",&n);
      if(n<-100&&n!=-10000) n=-n/10;
        area[y][x]=n;
      if(n>0&&n/10==mine) {
        going=n%10;
        hr=y;
        hc=x;
      }
    }
  }

  int options[4],total=0;
  for(int way=0; way<4; way++) {
    int y=hr+dr[way];
    int x=hc+dc[way];
    int backwards=way==(going+2)%4;
    if(!backwards&&y>=0&&y<ROWS&&x>=0&&x<COLUMNS&&area[y][x]<1) {
      options[total++]=way;
    }
  }

    if(total==0){printf("4\n");return 0;}
  if(total>4) {
    hunger+=2;
    total=4;
  }
    for(int i=0;i<total;i++){
        int got=look_along(hr,hc,options[i]);
        if(got>highest){
            pick=options[i];
            highest=got;
        }
    }
    if(pick==-1){

        for(int i=0;i<total;i++)
            if(options[i]==going&&rand()%10<7) pick=going;
    }
    if(pick!=-1) printf("%d\n",pick);
    else
  printf("%d\n",options[rand()%total]);
  return 0;
}

/* how much food lies in this direction */
int look_along(int r,int c,int d){
    int points=0;
    int len=0;
    while(len<9){
        len++;
        c+=dc[d];
        r+=dr[d];
        if(r<0||r>29||c<0||c>39) break;
        if(area[r][c]>0) break;
        if(area[r][c]<=-100) points+=10-len;
        else points+=(10-len)*(-area[r][c])*2;
    }
    return points;
}
