#include<stdio.h>
int s[35][45];
int h,l,fx;   //行 列 方向

int safe(int i,int j)
{
    if(i<1||i>30||j<1||j>40)
        return 0;
    else if(s[i][j]>0||s[i][j]<-10000)
        return 0;
    else
        return 1;
}

int say(int n)
{
    printf("%d",n);
}

int main()
{
    int i,j,r,a,b,c;
    int bh=0,bl=0,found=0;
    //freopen("1.in","r",stdin);
    freopen("1.out","w",stdout);
    for(i=1;i<=30;i++)
    {
        for(j=1;j<=40;j++)
        {
            scanf("%d",&s[i][j]);
            if(s[i][j]>=94040&&s[i][j]<=94043)
            {h=i;l=j;fx=s[i][j]-94040;}
            if(s[i][j]<=-940400&&s[i][j]>=-940439)
            {h=i;l=j;fx=(-s[i][j]-940400)/10;}
        }
    }
    //一圈一圈往外找
    for(r=1;r<40&&found==0;r++)
    {
        for(i=h-r;i<=h+r;i++)
            for(j=l-r;j<=l+r;j++)
            {
                if(i<1||i>30||j<1||j>40) continue;
                if(found==0&&s[i][j]<0&&s[i][j]>-101)
                {bh=i;bl=j;found=1;}
            }
    }
    if(found==1&&bl<l&&fx!=2&&safe(h,l-1)) say(0);
    else if(found==1&&bh<h&&fx!=3&&safe(h-1,l)) say(1);
    else if(found==1&&bl>l&&fx!=0&&safe(h,l+1)) say(2);
    else if(found==1&&bh>h&&fx!=1&&safe(h+1,l)) say(3);
    else if(fx!=2&&safe(h,l-1)) say(0);
    else if(fx!=3&&safe(h-1,l)) say(1);
    else if(fx!=0&&safe(h,l+1)) say(2);
    else if(fx!=1&&safe(h+1,l)) say(3);
    else if(fx%2==0) say(h>15?1:3);   //没路了，至少别撞墙
    else say(l>20?0:2);
    return 0;
}
