#include<stdio.h>
#include<stdlib.h>
int a[32][42];
int x,y,d;
int ok(int i,int j)
{
	if(i<1||i>30||j<1||j>40) return 0;
	if(a[i][j]==2610003) return 1;
	if(a[i][j]>0) return 0;
	if(a[i][j]<-10000) return 0;
	return 1;
}
int main()
{
	int i,j,m=1000,p=15,q=20,t;
	for(i=1;i<=30;i++)
	for(j=1;j<=40;j++)
	{
		scanf("%d",&a[i][j]);
		if(a[i][j]/10==6003)
		{
			x=i;y=j;d=a[i][j]%10;
		}
		if(a[i][j]/100==-6003)
		{
			x=i;y=j;d=(-a[i][j]/10)%10;
		}
	}
	for(i=1;i<=30;i++)
	for(j=1;j<=40;j++)
	{
		if(a[i][j]<=-1&&a[i][j]>=-10)
		{
			t=abs(i-x)+abs(j-y)+a[i][j];//大的豆算近一点
			if(t<=m)
			{
				m=t;p=i;q=j;
			}
		}
	}
	//printf("%d %d\n",p,q);
	if(p<x&&d!=3&&ok(x-1,y))
		printf("1");
	else if(p>x&&d!=1&&ok(x+1,y))
		printf("3");
	else if(q<y&&d!=2&&ok(x,y-1))
		printf("0");
	else if(q>y&&d!=0&&ok(x,y+1))
		printf("2");
	else
	{
		//走不过去
		if(d!=0&&ok(x,y+1))
			printf("2");
		else if(d!=1&&ok(x+1,y))
			printf("3");
		else if(d!=2&&ok(x,y-1))
			printf("0");
		else if(d!=3&&ok(x-1,y))
			printf("1");
		else
			printf("4");
	}
	return 0;
}
