#include<stdio.h>
//一层一层往外找，记住每格是从哪来的，最后倒推第一步
int s[1200],lai[1200],ceng[1200],xia[1200];
int wo,fx;
int lin(int p,int k)
{
    int h=p/40,l=p%40;
    if(k%2) h+=k-2;
    else l+=k-1;
    return h<0||h>29||l<0||l>39?-1:h*40+l;
}
int xian(int p)//旁边有没有别人的头
{
    int k,q;
    for(k=0;k<4;k++)
    {
        q=lin(p,k);
        if(q>=0&&q!=wo&&s[q]>0&&s[q]<100000) return 1;
    }
    return 0;
}
int zhao(int pa)
{
    int i,k,n=1,m,bu,mb=-1,mo=-1,fz=0,fm=1;
    for(i=0;i<1200;i++) lai[i]=-1;
    ceng[0]=wo;
    for(bu=1;n;bu++)
    {
        m=0;
        for(i=0;i<n;i++)
            for(k=0;k<4;k++)
            {
                int q=lin(ceng[i],k),z;
                if(q<0||s[q]>0||lai[q]>=0) continue;
                if(bu==1&&(k^fx)==2||pa&&xian(q)) continue;
                lai[q]=k;
                xia[m++]=mo=q;
                z=s[q]==-10000?5:s[q]==-100?0:-2*s[q];
                if(z*fm>fz*(2*bu+1))//分数比大小，不用小数
                {
                    fz=z;
                    fm=2*bu+1;
                    mb=q;
                }
            }
        for(n=0;n<m;n++) ceng[n]=xia[n];
    }
    if(mb<0) mb=mo;
    if(mb<0) return -1;
    do
    {
        k=lai[mb];
        mb=lin(mb,k^2);
    }while(mb!=wo);
    return k;
}
int main()
{
    int i,r;
    for(i=0;i<1200;i++)
    {
        scanf("%d",s+i);
        if(s[i]<-10000) s[i]/=-10;
        if(s[i]>=67150&&s[i]<=67153) wo=i,fx=s[i]-67150;
    }
    if((r=zhao(1))<0&&(r=zhao(0))<0)
        r=(fx+(lin(wo,fx)<0))&3;
    putchar('0'+r);
    return 0;
}
