#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define MY_ID "2026130411"
#define ROWS 30
#define COLUMNS 40
#define rep(i,n) for(int i=0;i<(n);++i)
const int row_step[4]={0,-1,0,1};
const int column_step[4]={-1,0,1,0};
int g[35][45],dis[35][45],ban[35][45];
int qx[2005],qy[2005];
int ex[30],ey[30],ed[30],m;
int in(int x,int y){return x>=0&&y>=0&&x<ROWS&&y<COLUMNS;}
// one bfs per first move, sum up the first 5 beans found
double bfs(int sx,int sy){
    memset(dis,0,sizeof dis);
    int l=1,r=1,got=0;
    double res=0;
    qx[1]=sx,qy[1]=sy,dis[sx][sy]=1;
    for(;l<=r&&got<5;++l){
        int x=qx[l],y=qy[l],w=-g[x][y];
        if(w>0&&w!=100){
            if(w==10000)w=2;
            res+=(double)w/(dis[x][y]*dis[x][y]);
            ++got;
        }
        for(int k=3;k>=0;--k){
            int u=x+row_step[k],v=y+column_step[k];
            if(!in(u,v)||dis[u][v]||g[u][v]>0)continue;
            dis[u][v]=dis[x][y]+1;
            qx[++r]=u,qy[r]=v;
        }
    }
    if(l>r&&r<10)res-=30;
    return res;
}
int main(void){
    const char* id=getenv("SNAKEPIT_ID");
    if(id==NULL)id=MY_ID;
    int my_head=(id[3]-'0')*1000+atoi(id+7);
    int X=0,Y=0,D=0,sh=0;
    rep(i,ROWS)rep(j,COLUMNS){
        int c;scanf("%d",&c);
        if(c<-100&&c!=-10000)c=-c/10;
        if(c>0&&c/10==my_head)X=i,Y=j,D=c%10;
        else if(c>0&&c<1e5)ex[m]=i,ey[m]=j,ed[m++]=c%10;
        else if(c/10==2610411)sh=c%10;
        g[i][j]=c==2610411?0:c;
    }
    // straight on is the most likely
    rep(i,m)rep(k,4){
        int u=ex[i]+row_step[k],v=ey[i]+column_step[k];
        if(in(u,v))ban[u][v]+=k==ed[i]?25:12;
    }
    int ans=-1;
    double mx=-1e18;
    rep(k,4){
        int u=X+row_step[k],v=Y+column_step[k];
        if((k^D)==2||!in(u,v)||g[u][v]>0)continue;
        double t=bfs(u,v)-ban[u][v];
        if(k==D)t+=1e-3;
        if(t>mx)mx=t,ans=k;
    }
    if(mx<-5&&sh)ans=4;
    printf("%d\n",~ans?ans:D);
    return 0;
}
