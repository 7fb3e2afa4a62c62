#include <bits/stdc++.h>
using namespace std;
#define rep(i,n) for(int i=0;i<(n);i++)
// beam search 每层只留最好的60个
const char* MY_ID="2026120211";
const int DX[]={0,-1,0,1},DY[]={-1,0,1,0};
int g[30][40],pen[30][40];
struct State{
    int x,y,d,root;
    long long val;
    set<int> ate;
    bool operator<(const State&o)const{
        if(val!=o.val) return val>o.val;
        return tie(x,y,d,root)<tie(o.x,o.y,o.d,o.root);
    }
};
inline bool ok(int x,int y){return 0<=x&&x<30&&0<=y&&y<40;}
int gain(int v){
    if(v==-10000) return 25;
    if(v==-100) return 0;
    return v<0?-10*v:0;
}
int main(){
    ios::sync_with_stdio(false);
    const char* id=getenv("SNAKEPIT_ID");
    if(!id) id=MY_ID;
    int my_head=(id[3]-'0')*1000+atoi(id+7);
    State s{};
    s.root=-1;
    rep(i,30) rep(j,40){
        int&c=g[i][j];
        cin>>c;
        if(c<-10000) c=-c/10;
        if(c/10==my_head) s.x=i,s.y=j,s.d=c%10;
        else if(c>0&&c<1e5){
            rep(k,4) if(ok(i+DX[k],j+DY[k]))
                pen[i+DX[k]][j+DY[k]]+=k==c%10?400:170; // 直走的可能性大
        }
    }
    vector<State> cur{s};
    int ans=4;
    long long w=1000;
    rep(dep,14){
        vector<State> nxt;
        for(auto&u:cur) rep(k,4){
            if((k+2)%4==u.d) continue;
            State v=u;
            v.x+=DX[k],v.y+=DY[k],v.d=k;
            if(!ok(v.x,v.y)||g[v.x][v.y]>0) continue;
            if(v.root<0) v.root=k;
            if(g[v.x][v.y]&&v.ate.insert(v.x*40+v.y).second) v.val+=w*gain(g[v.x][v.y]);
            if(dep<3) v.val-=w*pen[v.x][v.y]>>(2*dep);
            v.val-=abs(v.x-15)+abs(v.y-20);
            nxt.push_back(v);
        }
        if(nxt.empty()) break;
        stable_sort(nxt.begin(),nxt.end());
        if(nxt.size()>60) nxt.resize(60);
        ans=nxt[0].root;
        cur.swap(nxt);
        w=w*87/100; // 衰减
    }
    cout<<ans<<'\n';
    return 0;
}
