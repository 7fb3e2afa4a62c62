#include <cstdlib>
#include <cstdio>
#include <algorithm>
using namespace std;
#define KONG 0
#define DOU 1
#define ZIJI 2
#define DISHEN 3
#define DITOU 4
#define ZAI(h,l) ((h)>=0&&(h)<30&&(l)>=0&&(l)<40)
#define SI(h,l) (lei[h][l]==DITOU||lei[h][l]==DISHEN)
float wei[30][40],yuan[30][40];//热度 热源
int lei[30][40];
int th,tl,fx,shenhao,touhao,huihe;
const int dh[]={0,-1,0,1},dl[]={-1,0,1,0};
float pingjun(){
    float s=0;
    for(int i=0;i<1200;i++) s+=wei[i/40][i%40];
    return s/1200;
}
int fenlei(int v){
    if(v==0) return KONG;
    if(v<0) return DOU;
    if(v/10==touhao||v/10==shenhao||v==shenhao) return ZIJI;
    if(v<=99999) return DITOU;
    return DISHEN;
}
void gengxin(int h,int l){
    if(!SI(h,l)&&(h!=th||l!=tl)){
        float da=0;
        for(int k=0;k<4;k++)
            if(ZAI(h+dh[k],l+dl[k])&&wei[h+dh[k]][l+dl[k]]>da) da=wei[h+dh[k]][l+dl[k]];
        wei[h][l]=max(0.75f*da,yuan[h][l]);
    }
}
int main(){
    const char* xh=getenv("SNAKEPIT_ID");
    if(!xh) xh="2026120312";
    int i=2;
    while(i<10){
        if(i!=5) shenhao=10*shenhao+(xh[i]-'0');
        i++;
    }
    touhao=atoi(xh+7)+(xh[3]-'0')*1000;
    for(int h=0;h<30;h++) for(int l=0;l<40;l++){
        int v;
        scanf("%d",&v);
        if(v!=-10000&&v<-100) v=-v/10;
        switch(lei[h][l]=fenlei(v)){
            case ZIJI:
                if(v/10==touhao){fx=v%10;th=h;tl=l;}
                break;
            case DOU:
                if(v>-100) yuan[h][l]=-v;
                else yuan[h][l]=0.5f;
                break;
        }
    }
    //传热25遍
    for(int c=0;c<25;c++)
        for(int h=0;h<30;h++) for(int l=0;l<40;l++) gengxin(h,l);
    float zuigao=-1000;
    int jg=4,zhuan[3]={0,1,3};
    if(huihe>200) zuigao=pingjun();
    i=0;
    while(i<3){
        int d=(zhuan[i++]+fx)%4,h=th+dh[d],l=tl+dl[d];
        if(ZAI(h,l)&&!SI(h,l)){
            float f=wei[h][l];
            for(int k=0;k<4;k++){
                if(!ZAI(h+dh[k],l+dl[k])) continue;
                if(lei[h+dh[k]][l+dl[k]]==DITOU) f=f-30;
            }
            if(zuigao<f){jg=d;zuigao=f;}
        }
    }
    printf("%d\n",jg);
    return 0;
}
