#include<stdio.h>
#include<string.h>
char pic[32][42];   /* with a fence of # all round */
char tmp[32][42];
int R,C,D;

int fill(int r,int c,int depth){
	int n;
	if(depth==0||tmp[r][c]=='#') return 0;
	n=tmp[r][c]=='*'?depth*2:1;
	tmp[r][c]='#';
	n+=fill(r,c-1,depth-1);
	n+=fill(r-1,c,depth-1);
	n+=fill(r,c+1,depth-1);
	n+=fill(r+1,c,depth-1);
	return n;
}

load(){
	int i,j,v=0;
	memset(pic,'#',sizeof(pic));
	R=C=1;
	for(i=1;i<=30;i++){
		for(j=1;j<=40;j++){
			scanf("%d",&v);
			if(v==0) pic[i][j]='.';
			else if(v<0&&v>=-10000) pic[i][j]='*';
			if(v/100==-9404) v=-v/10;
			if(v/10==9404){R=i;C=j;D=v%10;}
		}
	}
}

int main(){
	int mr[4]={0,-1,0,1},mc[4]={-1,0,1,0};
	int k,room,most=-1,way=0;
	load();
	for(k=0;k<4;k++){
		int r=R+mr[k],c=C+mc[k];
		if(r<1||r>30||c<1||c>40) continue;
		if((k+2)%4==D) continue;
		memcpy(tmp,pic,sizeof(pic));
		room=fill(r,c,12);
		if(pic[r][c]=='*') room+=40;
		if(room>most){
			most=room;
			way=k;
		}
	}
	printf("%d",way);
	return 0;
}
