#include<stdio.h>
#include<stdlib.h>
#define NUMBER "2026110103"
#define CENG 7
int mx_[4]={-1,0,1,0};
int my_[4]={0,-1,0,1};
int area[30][40];
/* 深搜，返回这条路的得分 */
int tansuo(int col,int row,int face,int n){
	if(col<0||col>39||row<0||row>29) return -900+n*100; /* 撞墙 */
	if(area[row][col]>0) return -800+n*100; /* 撞蛇 */
	int save=area[row][col];
	int fen=0;
	if(save==-10000) fen=4;
	else if(save<0&&save!=-100) fen=-save;
	fen*=(CENG+3-n)*3;
	if(n==CENG) return fen-(abs(col-20)+abs(row-15))/2;
	area[row][col]=0;
	int big=-100000;
	for(int turn=-1;turn<=1;turn++){
		int f=(face+turn+4)%4;
		int r=tansuo(col+mx_[f],row+my_[f],f,n+1);
		if(r>big) big=r;
	}
	area[row][col]=save; /* 回溯 */
	return fen+big;
}
int weixian(int col,int row){
	int cnt=0;
	for(int k=0;k<4;k++){
		int a=col+mx_[k],b=row+my_[k];
		if(a>=0&&a<40&&b>=0&&b<30&&area[b][a]>0&&area[b][a]<100000) cnt++;
	}
	return cnt;
}
int main(void){
	const char *no=getenv("SNAKEPIT_ID");
	if(no==NULL) no=NUMBER;
	int tou=(no[3]-'0')*1000+atoi(no+7);
	char buf[8]={no[2],no[3],no[4],no[6],no[7],no[8],no[9],0};
	int shen=atoi(buf);
	int c0=0,r0=0,f0=0;
	for(int p=0;p<30;p++){
		for(int q=0;q<40;q++){
			int z;
			scanf("%d",&z);
			if(z<-100&&z!=-10000) z=-z/10;
			if(z>0&&z/10==tou){ r0=p; c0=q; f0=z%10; z=0; }
			if(z==shen||z/10==shen) z=0;
			area[p][q]=z;
		}
	}
	/* 选最好的方向 */
	int out=0,best=-1000000;
	for(int k=3;k>=0;k--){
		if(abs(k-f0)==2) continue;
		int r=tansuo(c0+mx_[k],r0+my_[k],k,1)-350*weixian(c0+mx_[k],r0+my_[k]);
		if(r>best){ best=r; out=k; }
	}
	if(best<-600) out=4;
	printf("%d\n",out);
	return 0;
}
