#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#define MY_ID "2026110011"
#define ROWS 30
#define COLUMNS 40
#define rep(i,n) for(int i=0;i<(n);i++)
const int row_step[4]={0,-1,0,1};
const int column_step[4]={-1,0,1,0};
const int ord[4]={1,3,0,2};
int G[ROWS][COLUMNS],w[ROWS][COLUMNS],dis[ROWS][COLUMNS],fr[ROWS][COLUMNS];
char inq[ROWS][COLUMNS];
int Q[2048][2];
int in(int r,int c){return r>=0&&c>=0&&r<ROWS&&c<COLUMNS;}
// spfa, cells near snakes cost more
void spfa(int sr,int sc,int ban){
    memset(dis,0x3f,sizeof dis);
    int l=0,r=1;
    Q[0][0]=sr,Q[0][1]=sc,dis[sr][sc]=0;
    while(l!=r){
        int u=Q[l][0],v=Q[l][1];
        l=(l+1)&2047,inq[u][v]=0;
        rep(t,4){
            int k=ord[t],a=u+row_step[k],b=v+column_step[k],st=u==sr&&v==sc;
            if(!in(a,b)||(st&&k==ban))continue;
            if(dis[u][v]+w[a][b]<dis[a][b]){
                dis[a][b]=dis[u][v]+w[a][b];
                fr[a][b]=st?k:fr[u][v];
                if(!inq[a][b])inq[a][b]=1,Q[r][0]=a,Q[r][1]=b,r=(r+1)&2047;
            }
        }
    }
}
int main(void){
    const char* id=getenv("SNAKEPIT_ID");
    if(id==NULL)id=MY_ID;
    int my_head=(id[3]-'0')*1000+atoi(id+7);
    int p,s;
    sscanf(id,"%*2d%3d%*1d%4d",&p,&s);
    int bd=p*10000+s,hr=0,hc=0,hd=0,sh=0;
    rep(i,ROWS)rep(j,COLUMNS){
        int cell;
        scanf("%d",&cell);
        if(cell<-100&&cell!=-10000)cell=-cell/10;
        if(cell>0&&cell/10==my_head)hr=i,hc=j,hd=cell%10,cell=0;
        if(cell/10==bd)sh=cell%10,cell=0;
        G[i][j]=cell==bd?0:cell;
        w[i][j]=4;
    }
    rep(i,ROWS)rep(j,COLUMNS)if(G[i][j]>0){
        w[i][j]+=1000;
        rep(k,4){
            int a=i+row_step[k],b=j+column_step[k];
            if(in(a,b))w[a][b]+=G[i][j]<100000?(k==G[i][j]%10?120:60):1;
        }
    }
    spfa(hr,hc,(hd+2)%4);
    int br=hr==15?14:15,bc=20;
    double bs=0;
    rep(i,ROWS)rep(j,COLUMNS)if(G[i][j]<0&&G[i][j]!=-100){
        double x=(G[i][j]==-10000?(sh<2?6:1):-G[i][j])/(dis[i][j]+3.0);
        if(x>bs)bs=x,br=i,bc=j;
    }
    int res=fr[br][bc];
    if(sh&&w[hr+row_step[res]][hc+column_step[res]]>=1000)res=4;
    printf("%d\n",res);
    return 0;
}
