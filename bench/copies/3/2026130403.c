#include<stdio.h>
#include<stdlib.h>
int a[32][42];
int main()
{
	int i,j,x=1,y=1,f=0;
	int tx=15,ty=20;
	int zuo=1,shang=1,you=1,xia=1;
	double max=0,t;
	for(i=0;i<32;i++)
		for(j=0;j<42;j++)
			a[i][j]=1;//墙
	for(i=1;i<=30;i++)
	{
		for(j=1;j<=40;j++)
		{
			scanf("%d",&a[i][j]);
			if(a[i][j]<-10000) a[i][j]=-a[i][j]/10;
			if(a[i][j]>=64030&&a[i][j]<=64033)
			{
				x=i;y=j;
				f=a[i][j]-64030;
			}
		}
	}
	//找性价比最高的豆
	for(i=1;i<=30;i++)
	{
		for(j=1;j<=40;j++)
		{
			if(a[i][j]<=-1&&a[i][j]>=-10)
			{
				t=-a[i][j]*1.0/(abs(i-x)+abs(j-y));
				if(t>=max)
				{
					max=t;
					tx=i;ty=j;
				}
			}
		}
	}
	if(a[x][y-1]>0&&a[x][y-1]!=2610403) zuo=0;
	if(a[x-1][y]>0&&a[x-1][y]!=2610403) shang=0;
	if(a[x][y+1]>0&&a[x][y+1]!=2610403) you=0;
	if(a[x+1][y]>0&&a[x+1][y]!=2610403) xia=0;
	//不能回头
	if(f==0) you=0;
	if(f==1) xia=0;
	if(f==2) zuo=0;
	if(f==3) shang=0;
	//printf("%d %d\n",tx,ty);
	if(tx<x&&shang==1) printf("1");
	else if(tx>x&&xia==1) printf("3");
	else if(ty<y&&zuo==1) printf("0");
	else if(ty>y&&you==1) printf("2");
	else
	{
		if(you==1) printf("2");
		else if(zuo==1) printf("0");
		else if(xia==1) printf("3");
		else if(shang==1) printf("1");
		else printf("4");
	}
	return 0;
}
