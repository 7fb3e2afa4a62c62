#include<stdio.h>
#include<string.h>
int a[32][42],vis[32][42];
int dx[4]={0,-1,0,1},dy[4]={-1,0,1,0};
int cnt;
//洪水填充 数一下能走的格子
void fill(int x,int y)
{
	if(vis[x][y]||a[x][y]>0||cnt>=150) return;
	vis[x][y]=1;
	cnt++;
	fill(x+1,y);
	fill(x-1,y);
	fill(x,y+1);
	fill(x,y-1);
}
int jdz(int x)
{
	return x>0?x:-x;
}
//到最近的豆的距离，大豆算近一点
int near(int x,int y)
{
	int i,j,m=200;
	for(i=1;i<=30;i++)
		for(j=1;j<=40;j++)
			if(a[i][j]<0&&a[i][j]>=-10)
			{
				int t=2*(jdz(i-x)+jdz(j-y))+a[i][j];
				if(t<m) m=t;
			}
	return m;
}
int main()
{
	int i,j,x=1,y=1,d=0;
	int s[4],f[4];
	for(i=0;i<32;i++)
		for(j=0;j<42;j++)
			a[i][j]=1;//外面一圈当墙
	for(i=1;i<=30;i++)
		for(j=1;j<=40;j++)
		{
			scanf("%d",&a[i][j]);
			if(a[i][j]<-10000) a[i][j]=-a[i][j]/10;
			if(a[i][j]/10==6604)
			{
				x=i;y=j;
				d=a[i][j]%10;
			}
		}
	int mx=0;
	for(i=0;i<4;i++)
	{
		s[i]=0;
		if(jdz(i-d)==2) continue;
		memset(vis,0,sizeof(vis));
		cnt=0;
		fill(x+dx[i],y+dy[i]);
		s[i]=cnt;
		f[i]=near(x+dx[i],y+dy[i]);
		for(j=0;j<4&&cnt>0;j++)
		{
			int t=a[x+dx[i]+dx[j]][y+dy[i]+dy[j]];
			if(t>1&&t<100000&&t/10!=6604) s[i]=s[i]/4+1;//可能撞头
		}
		if(s[i]>mx) mx=s[i];
	}
	if(mx==0)
	{
		printf("4");
		return 0;
	}
	int ans=-1;
	for(i=3;i>=0;i--)
		if(s[i]*10>=mx*7&&(ans==-1||f[i]<f[ans]))
			ans=i;
	//printf("%d %d %d %d\n",s[0],s[1],s[2],s[3]);
	printf("%d",ans);
	return 0;
}
