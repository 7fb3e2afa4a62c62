#include <stdio.h>
#define TOTAL    1200
#define KUAN    40
#define BIG  0x3f3f3f3f
#define TOU 6303
#define SHEN 2610303
int mp[TOTAL],daijia[TOTAL],lu[TOTAL],qianqu[TOTAL];
char used[TOTAL];

int linju(int pos,int k)
{
    if(k==0) return pos%KUAN?pos - 1:-1;
    if(k==1) return pos>=KUAN?pos - KUAN:-1;
    if(k==2) return (pos+1)%KUAN?pos+1:-1;
    return pos+KUAN<TOTAL?pos+KUAN:-1;
}
//初始化每一格的代价
void init(int wo)
{
    int pos,k,t;
    for(pos=0; pos<TOTAL; pos++)
        daijia[pos]=mp[pos]<0?7:10;
    for(pos=0; pos<TOTAL; pos++)
    {
        if(mp[pos]<=0||pos==wo||mp[pos]==SHEN||mp[pos]/10==SHEN)
            continue;
        daijia[pos]+=5000;
        for(k=0; k<4; k++)
            if((t=linju(pos,k))>=0)
                daijia[t]+=mp[pos]<100000?250:6;
    }
}
//最短路
void zuiduanlu(int qidian,int houmian)
{
    int j,now,to,k;
    for(j=0; j<TOTAL; j++)
        lu[j]=BIG;
    lu[qidian]=0;
    for(;;)
    {
        now=-1;
        for(j=0; j<TOTAL; j++)
            if(!used[j]&&(now<0||lu[j]<lu[now]))
                now=j;
        if(now<0||lu[now]==BIG)
            break;
        used[now]=1;
        for(k=0; k<4; k++)
        {
            to=linju(now,k);
            if(to<0||(now==qidian&&k==houmian))
                continue;
            if(lu[now]+daijia[to]<lu[to])
            {
                lu[to]=lu[now]+daijia[to];
                qianqu[to]=now;
            }
        }
    }
}
int main(void)
{
    int pos,k,wo=0,fx=0,mubiao,maxn=0;
    for(pos=0; pos<TOTAL; pos++)
    {
        scanf("%d",mp+pos);
        if(mp[pos]<-10000)
            mp[pos] /= -10;
        if(mp[pos]/10==TOU)
            wo=pos,fx=mp[pos]%10;
    }
    init(wo);
    zuiduanlu(wo,(fx+2) & 3);
    mubiao=wo==620?579:620;
    for(pos=0; pos<TOTAL; pos++)
    {
        if(mp[pos]>=0||mp[pos]<=-100)
            continue;
        if(-mp[pos]*10000/(lu[pos]+15)>maxn)
        {
            maxn=-mp[pos]*10000/(lu[pos]+15);
            mubiao=pos;
        }
    }
    //倒着找第一步
    while(qianqu[mubiao]!=wo)
        mubiao=qianqu[mubiao];
    for(k=0; linju(wo,k)!=mubiao; k++)
        ;
    putchar(daijia[mubiao]>=5000?'4':'0'+k);
    return 0;
}
