#include<stdio.h>
#include<stdlib.h>
#include<string.h>
#define MY_ID "2026120204"
int a[32][42],vis[32][42];
int dx[4]={0,-1,0,1},dy[4]={-1,0,1,0};
int cnt,food;
//洪水填充 数一下有多少空位
void fill(int x,int y)
{
	if(vis[x][y]||a[x][y]>0)return;
	vis[x][y]=1;
	cnt++;
	if(a[x][y]<0)food++;
	fill(x+1,y);
	fill(x-1,y);
	fill(x,y+1);
	fill(x,y-1);
}
int main()
{
	int i,j,k,hx=1,hy=1,d=0,tx=15,ty=20;
	int room[4],dis[4];
	double best=0;
	const char* id=getenv("SNAKEPIT_ID");
	if(id==NULL)id=MY_ID;
	int my_head=(id[3]-'0')*1000+atoi(id+7);
	for(i=0;i<32;i++)
		for(j=0;j<42;j++)
			a[i][j]=1;//外面一圈是墙
	for(i=1;i<=30;i++)
		for(j=1;j<=40;j++)
		{
			scanf("%d",&a[i][j]);
			if(a[i][j]<-100&&a[i][j]!=-10000)a[i][j]=-a[i][j]/10;
			if(a[i][j]/10==my_head){hx=i;hy=j;d=a[i][j]%10;}
		}
	//性价比最高的豆
	for(i=1;i<=30;i++)
		for(j=1;j<=40;j++)
			if(a[i][j]<0&&a[i][j]>=-10)
			{
				double t=-a[i][j]/(abs(i-hx)+abs(j-hy)+0.5);
				if(t>=best){best=t;tx=i;ty=j;}
			}
	int mx=0;
	for(k=0;k<4;k++)
	{
		memset(vis,0,sizeof(vis));
		cnt=food=0;
		if((k^2)!=d)fill(hx+dx[k],hy+dy[k]);
		room[k]=cnt+2*food;
		if(room[k]>45)room[k]=45;//够大就行
		if(room[k]>mx)mx=room[k];
		dis[k]=(hx+dx[k]-tx)*(hx+dx[k]-tx)+(hy+dy[k]-ty)*(hy+dy[k]-ty);
	}
	if(mx==0)
	{
		printf("4");
		return 0;
	}
	int ans=-1;
	for(k=3;k>=0;k--)
		if(room[k]==mx&&(ans==-1||dis[k]<dis[ans]))ans=k;
	printf("%d",ans);
	return 0;
}
