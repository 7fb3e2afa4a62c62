#include <stdio.h>
#include <stdlib.h>

#define MY_ID "2026130515"
#define ROWS 30
#define COLUMNS 40
#define WUQIONG 500

int ju[ROWS][COLUMNS],beifen[ROWS][COLUMNS];
int tu[ROWS][COLUMNS];

int xiao(int p,int q) {
    return p<q ? p : q;
}

int da(int p,int q) {
    return p>q ? p : q;
}

int qu(int i,int j);
void kuosan();

int main(void) {
    int j,i,changdu=12;
    int fang=0,sy=0,sx=0;
    const char* id=getenv("SNAKEPIT_ID");
    if(id==NULL) id=MY_ID;
    int shetou=(id[3] - '0') * 1000+atoi(id+7);

    for(i=0; i<ROWS; i++)
        for(j=0; j<COLUMNS; j++)
            scanf("%d",&tu[i][j]);

    for(i=0; i<ROWS; i++)
        for(j=0; j<COLUMNS; j++) {
            if(tu[i][j]<-100&&tu[i][j]!=-10000) tu[i][j]=-tu[i][j]/10;
            if(tu[i][j]/10==shetou) { sx=i; sy=j; fang=tu[i][j]%10; }
            if(tu[i][j]==2610515) tu[i][j]=0;

            ju[i][j]=WUQIONG;
            if(tu[i][j]==-1) ju[i][j]=3;
            else if(tu[i][j]==-2) ju[i][j]=2;
            else if(tu[i][j]==-3) ju[i][j]=1;
            else if(tu[i][j]<-3&&tu[i][j]>-100) ju[i][j]=0;
        }

    kuosan();
    if(changdu<0) changdu=da(sx,sy);

    int s=qu(sx - 1,sy);
    int x=qu(sx+1,sy);
    int z=qu(sx,sy - 1);
    int y=qu(sx,sy+1);
    switch (fang) {
        case 2: z=WUQIONG+2; break;
        case 0: y=WUQIONG+2; break;
        case 3: s=WUQIONG+2; break;
        case 1: x=WUQIONG+2; break;
    }
    int m=xiao(xiao(z,y),xiao(s,x));

    if(m>WUQIONG) puts("4");
    else if(x==m) puts("3");
    else if(y==m) puts("2");
    else if(s==m) puts("1");
    else puts("0");
    return 0;
}

//更新距离
void kuosan() {
    int i,j,flag;
    do {
        flag=0;
        for(i=0; i<ROWS; i++)
            for(j=0; j<COLUMNS; j++) {
                int t;
                if(tu[i][j]>0) continue;
                t=xiao(xiao(qu(i - 1,j),qu(i+1,j)),xiao(qu(i,j - 1),qu(i,j+1)));
                if(t+1<ju[i][j]) {
                    flag=1;
                    ju[i][j]=t+1;
                }
            }
    } while (flag);
}

void baocun() {
    for(int k=0; k<ROWS * COLUMNS; k++)
        beifen[k/COLUMNS][k%COLUMNS]=tu[k/COLUMNS][k%COLUMNS];
}

int qu(int i,int j) {
    if(i<0||i==ROWS) return WUQIONG+1;
    if(j<0||j==COLUMNS) return WUQIONG+1;
    if(tu[i][j]>0) return WUQIONG+1;
    return ju[i][j];
}
