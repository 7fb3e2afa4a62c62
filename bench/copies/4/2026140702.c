// 引力法
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#define SID "2026140702"
#define HANG 30
#define LIE 40
#define M_TOU (-14.0)
#define M_SHEN (-0.6)
#define M_DUN 1.8
#define XIANGXIN 0.002
const int dh[4]={0,-1,0,1};
const int dl[4]={-1,0,1,0};
struct li { double h,l; };
static double zhiliang[HANG][LIE];

// 每个格子的质量
static double suan(int g,int tou,int shen)
{
	if(g==0)
		return 0.0;
	if(g==-10000)
		return M_DUN;
	if(g==-100)
		return 0.2;
	if(g<0)
		return pow(-g,1.3);
	if(g/10==tou||g==shen||g/10==shen)
		return 0.0;
	return g<100000?M_TOU:M_SHEN;
}

// 求合力
static struct li heli(int h,int l)
{
	struct li he={XIANGXIN*(14.5-h),XIANGXIN*(19.5-l)};
	for(int p=0;p<HANG;p++)
	{
		for(int q=0;q<LIE;q++)
		{
			if(p==h&&q==l)
				continue;
			double jl=hypot(p-h,q-l);
			double dx=zhiliang[p][q]/pow(jl,zhiliang[p][q]<0?3.0:2.2);
			he.h+=dx*(p-h)/jl;
			he.l+=dx*(q-l)/jl;
		}
	}
	return he;
}

int main(void)
{
	const char *xh=getenv("SNAKEPIT_ID");
	if(xh==NULL)
		xh=SID;
	int tou=(xh[3]-'0')*1000+atoi(xh+7);
	int shen=(xh[2]-'0')*1000000+(xh[3]-'0')*100000
		+(xh[4]-'0')*10000+atoi(xh+6);
	int th=0,tl=0,fx=0;
	for(int h=0;h<HANG;h++)	// 读地图
	{
		for(int l=0;l<LIE;l++)
		{
			int g;
			scanf("%d",&g);
			if(g<-100&&g!=-10000)
				g=-g/10;
			if(g>0&&g/10==tou)
			{
				th=h; tl=l; fx=g%10;
			}
			zhiliang[h][l]=suan(g,tou,shen);
		}
	}
	struct li he=heli(th,tl);
	int jieguo=4;
	double zuida=-HUGE_VAL;
	for(int k=0;k<4;k++)	// 选投影最大的
	{
		int h=th+dh[k];
		int l=tl+dl[k];
		int fan=k==(fx+2)%4;
		if(!fan&&h>=0&&h<HANG&&l>=0&&l<LIE)
		{
			if(zhiliang[h][l]<0)
				continue;
			double ty=he.h*dh[k]+he.l*dl[k];
			if(ty>zuida)
			{
				zuida=ty; jieguo=k;
			}
		}
	}
	printf("%d\n",jieguo);
	return 0;
}
