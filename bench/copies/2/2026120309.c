#include <stdlib.h>
#include <stdio.h>

#define XH "2026120309"
#define CHUJIE(x,y) ((x)<0||(x)>=30||(y)<0||(y)>=40)
#define FAN(d) (((d)+2)%4)

int qx[1200],qy[1200],qd[1200],tou,wei;
int xian[30][40],zou[30][40],tu[30][40];
int py[4]={-1,0,1,0},px[4]={0,-1,0,1};
int sx,sy,sd,jifen;

int duilie_chang()
{
    return wei-tou;
}

//读地图
void duru(int hao)
{
    int x=0;
    while(x<30)
    {
        int y=0;
        while(y<40)
        {
            int v;
            scanf("%d",&v);
            if(!(v>=-100||v==-10000)) v=-v/10;
            tu[x][y]=v;
            if(v>0)
            {
                if(v/10!=hao)
                {
                    if(v<100000)
                        for(int d=3;d>=0;d--)
                            if(!CHUJIE(x+px[d],y+py[d])) xian[x+px[d]][y+py[d]]=1;
                }
                else
                {
                    sd=v%10; sy=y; sx=x;
                }
            }
            y++;
        }
        x++;
    }
}

void jia(int d,int x,int y)
{
    if(!CHUJIE(x,y)&&tu[x][y]<=0&&zou[x][y]==0)
    {
        qd[wei]=d; qy[wei]=y; qx[wei++]=x;
        zou[x][y]=1;
    }
}

int main()
{
    const char *s=getenv("SNAKEPIT_ID");
    int jg=-1;
    s=s!=NULL?s:XH;
    duru(atoi(s+7)+1000*(s[3]-'0'));
    if(jifen>1000) sd=FAN(sd);
    //先小心地找，找不到再冒险
    for(int lun=1;lun>=0&&jg<0;lun--)
    {
        int d=0;
        do
        {
            int y=sy+py[d],x=sx+px[d];
            if(d!=FAN(sd)&&!CHUJIE(x,y)&&(!lun||!xian[x][y])) jia(d,x,y);
        }while(++d<4);
        for(;wei>tou;tou++)
        {
            int v=tu[qx[tou]][qy[tou]];
            if(v>=0||v==-100)
            {
                for(d=0;d<4;d++) jia(qd[tou],qx[tou]+px[d],qy[tou]+py[d]);
            }
            else
            {
                jg=qd[tou];
                break;
            }
        }
        if(jg<0&&wei!=0) jg=qd[wei-1];
    }
    printf("%d\n",jg>=0?jg:4);
    return 0;
}
