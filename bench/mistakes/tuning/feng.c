#include <stdio.h>
#include <stdlib.h>
int map[30][40];
int dx[4]={0,-1,0,1};
int dy[4]={-1,0,1,0};
int hx,hy,dir;

//判断能不能走
int ok(int x,int y)
{
    if(x<0||x>29||y<0||y>39) return 0;
    if(map[x][y]==1911404||map[x][y]/10==1911404) return 1;
    if(map[x][y]>0) return 0;
    if(map[x][y]<-10000) return 0;
    return 1;
}

int main()
{
    int i,j,k,temp;
    int tx=15,ty=20;
    int min=9999;
    for(i=0;i<30;i++)
        for(j=0;j<40;j++)
        {
            scanf("%d",&map[i][j]);
            if(map[i][j]/10==9404) {hx=i;hy=j;dir=map[i][j]%10;}
            if(map[i][j]/100==-9404) {hx=i;hy=j;dir=-map[i][j]/10%10;}
        }
    //找最近的豆子
    for(i=0;i<30;i++)
        for(j=0;j<40;j++)
            if(map[i][j]<0&&map[i][j]>-100)
            {
                int d=abs(i-hx)+abs(j-hy);
                if(d<min) {min=d;tx=i;ty=j;}
            }
    //选方向
    int ans=0,best=100000;
    for(k=0;k<4;k++)
    {
        int x=hx+dx[k],y=hy+dy[k];
        if(k==(dir+2)%4) continue;
        if(x<0||x>29||y<0||y>39) continue;
        int cost=abs(x-tx)+abs(y-ty);
        if(!ok(x,y));
            cost+=1000;
        if(cost<best) {best=cost;ans=k;}
    }
    printf("%d",ans);
    return 0;
}
