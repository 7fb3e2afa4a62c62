// 贪吃蛇：给每个方向打分
#include <stdio.h>
#include <stdlib.h>

#define MY_ID "2026130506"

#define HANG 30
#define LIE 40

const int fx[4]={0,-1,0,1};
const int fy[4]={-1,0,1,0};

typedef struct
{
	int x,y;
	double quan;
} Dian;

Dian dian[HANG * LIE];
int geshu=0;
char qiang[HANG][LIE];

void jiaru(int x,int y,double quan)
{
	dian[geshu].x=x;
	dian[geshu].y=y;
	dian[geshu].quan=quan;
	geshu++;
}

//计算一个位置的分数
double suanfen(int x,int y)
{
	double he=0;
	for(int i=0; i<geshu; i++)
	{
		double juli=abs(dian[i].x - x)+abs(dian[i].y - y)+0.5;
		if(dian[i].quan>0)
			he+=dian[i].quan/(juli * juli);
		else if(juli<4)
			he+=dian[i].quan/(juli * juli * juli);
	}
	return he;
}

int kezou(int x,int y)
{
	return x>=0&&x<HANG&&y>=0&&y<LIE&&!qiang[x][y];
}

int main(void)
{
	const char* id=getenv("SNAKEPIT_ID");
	if(id==NULL) id=MY_ID;
	int wo=(id[3] - '0') * 1000+atoi(id+7);

	int tx=0,ty=0,chaoxiang=0;
	for(int x=0; x<HANG; x++)
	{
		for(int y=0; y<LIE; y++)
		{
			int shu;
			scanf("%d",&shu);
			if(shu<-100&&shu!=-10000) shu=-shu/10;
			if(shu>0&&shu/10==wo)
			{
				tx=x;
				ty=y;
				chaoxiang=shu%10;
			}
			else if(shu==-10000)
			{
				jiaru(x,y,1.5);
			}
			else if(shu==-100)
			{
				jiaru(x,y,0.2);
			}
			else if(shu<0)
			{
				jiaru(x,y,-shu);
			}
			else if(shu>0&&shu!=2610506)
			{
				qiang[x][y]=1;
				if(shu<100000) jiaru(x,y,-90);
			}
		}
	}

	//选分最高的
	int daan=4;
	double zuigao=-1e9;
	for(int i2=0; i2<4; i2++)
	{
		int x=tx+fx[i2];
		int y=ty+fy[i2];
		int huitou=i2==(chaoxiang+2)%4;
		if(huitou||!kezou(x,y)) continue;

		double fen=suanfen(x,y);
		int chukou=0;
		for(int j=0; j<4; j++)
			if(j!=(i2+2)%4) chukou+=kezou(x+fx[j],y+fy[j]);
		if(chukou==0) fen-=500;
		if(fen>zuigao)
		{
			zuigao=fen;
			daan=i2;
		}
	}

	printf("%d\n",daan);
	return 0;
}
