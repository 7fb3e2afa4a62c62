#include<stdio.h>
#include<stdlib.h>
//思路：算出敌人和我到每一格的步数，我先到的格子就是我的地盘
int s[1200];
int di[1200],wo[1200];
void suan(int *b)//反复更新直到不变
{
    int i,bian=1;
    while(bian)
    {
        bian=0;
        for(i=0;i<1200;i++)
        {
            int x=b[i];
            if(s[i]>0)continue;
            if(i%40!=0&&b[i-1]+1<x)x=b[i-1]+1;
            if(i%40!=39&&b[i+1]+1<x)x=b[i+1]+1;
            if(i>39&&b[i-40]+1<x)x=b[i-40]+1;
            if(i<1160&&b[i+40]+1<x)x=b[i+40]+1;
            if(x!=b[i]){b[i]=x;bian=1;}
        }
    }
}
int main()
{
    int i,k,t=0,f=0,da=4;
    double gao=-1000000000;
    char *p=getenv("SNAKEPIT_ID");
    long long xh=p?atoll(p):2026120316;
    int hao=xh/1000000%10*1000+xh%1000;
    for(i=0;i<1200;i++)
    {
        scanf("%d",s+i);
        di[i]=999;
        if(s[i]<-10000)s[i]=s[i]/(-10);
        if(s[i]/10==hao){t=i;f=s[i]%10;}
        else if(s[i]>=1&&s[i]<=99999)di[i]=0;
    }
    suan(di);
    int qu[4]={t-1,t-40,t+1,t+40};
    int qiang[4]={t%40==0,t<40,t%40==39,t>=1160};
    for(k=3;k>=0;k--)
    {
        int dipan=0;
        double z=0;
        if(qiang[k]||(k+2)%4==f||s[qu[k]]>0)continue;
        for(i=0;i<1200;i++)wo[i]=i==qu[k]?1:999;
        suan(wo);
        for(i=0;i<1200;i++)
        {
            if(wo[i]<di[i])
            {
                dipan=dipan+1;
                if(s[i]<=-100)z=z+20.0/(wo[i]*wo[i]);
                else z=z-20.0*s[i]/(wo[i]*wo[i]);
            }
        }
        if(dipan<=7)z=z+(dipan-12)*5;//地盘太小
        z=z+0.004*dipan;
        if(z>gao)
        {
            gao=z;
            da=k;
        }
    }
    printf("%d\n",da);
    return 0;
}
