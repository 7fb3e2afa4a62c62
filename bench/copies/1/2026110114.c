// 先把地图上的东西存成一张表，再给四个方向打分
#include<stdio.h>
#include<stdlib.h>

struct Wuti
{
    int x,y;
    char lei;      // f食物 h敌头 b敌身
    double zhong;
}biao[1200];
int n;

const double touKou[4]={5000,300,2,4.0/3};
const double shenKou[2]={5000,0.6};

void jia(int k,char lei,double zhong)
{
    struct Wuti t={k%40,k/40,lei,zhong};
    biao[n++]=t;
}

double yingxiang(struct Wuti *p,int x,int y)
{
    int s=abs(p->x-x)+abs(p->y-y);
    switch(p->lei)
    {
        case 'h': return s<4?-touKou[s]:0;
        case 'b': return s<2?-shenKou[s]:0;
    }
    s++;
    return p->zhong/(s*s);
}

int main()
{
    int k,z,wz=0,fx=0,dun=0;
    for(k=0;k<1200;k++)
    {
        scanf("%d",&z);
        if(z<-10000) z=abs(z)/10;
        if(z==0||z==2610114) continue;
        if(z==-10000) jia(k,'f',25);
        else if(z==-100) jia(k,'f',2);
        else if(z<0) jia(k,'f',-10*z);
        else if(z/10==6114) wz=k,fx=z%10;
        else if(z/10==2610114) dun=z%10;
        else jia(k,z>99999?'b':'h',0);
    }

    int X[4]={wz%40-1,wz%40,wz%40+1,wz%40};
    int Y[4]={wz/40,wz/40-1,wz/40,wz/40+1};
    double fen[4]={0};
    struct Wuti *p;
    for(p=biao;p<biao+n;p++)
        for(k=0;k<4;k++)
            fen[k]+=yingxiang(p,X[k],Y[k]);

    int hao=0;
    for(k=0;k<4;k++)
    {
        if(X[k]%39==0||Y[k]%29==0) fen[k]-=0.8;   // 贴边
        if((unsigned)X[k]>39||(unsigned)Y[k]>29||abs(k-fx)==2) fen[k]=-1e18;
        if(fen[k]>fen[hao]) hao=k;
    }
    printf("%d",dun&&fen[hao]<-150?4:hao);
    return 0;
}
