// 2026130504 贪吃蛇
#include<stdio.h>
int z[1200],dl[1200],bs[1200],qi[1200];
int main()
{
    int i,n=0,tou=0,fx=0,da=-1,xiao=-1;
    for(i=0;i<1200;i++)
    {
        scanf("%d",z+i);
        if(z[i]<-10000) z[i]/=-10;
        if(z[i]/10==6504)
        {
            tou=i;
            fx=z[i]%10;
        }
    }
    dl[n++]=tou;
    for(i=0;i<n;i++)
    {
        int p=dl[i],j;
        //上 下 左 右
        int lin[4]={p>=40?p-40:-1,p<1160?p+40:-1,p%40?p-1:-1,p%40<39?p+1:-1};
        for(j=0;j<4;j++)
        {
            int q=lin[j],d="1302"[j]-'0';
            if(q<0||z[q]>0||bs[q]) continue;
            if(i==0&&(d^2)==fx) continue;
            bs[q]=bs[p]+1;
            qi[q]=i?qi[p]:d;
            dl[n++]=q;
        }
    }
    //倒着扫，留下的就是最近的
    for(i=n-1;i>0;i--)
    {
        int v=-z[dl[i]];
        if(v==1||v==2||v==100) xiao=dl[i];
        else if(v) da=dl[i];
    }
    if(n==1)
        putchar('4');
    else if(da>=0&&(xiao<0||bs[da]-bs[xiao]<5))
        putchar('0'+qi[da]);
    else if(xiao>=0)
        putchar('0'+qi[xiao]);
    else
        putchar('0'+qi[dl[n-1]]);
    return 0;
}
