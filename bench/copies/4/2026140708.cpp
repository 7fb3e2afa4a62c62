#include <iostream>
#include <vector>
#include <string>
#include <queue>
#include <map>
#include <set>
#include <algorithm>
#include <cstdlib>
using namespace std;

typedef pair<int,int> PII;
struct Dou { PII wz; int fen; };
const int LIE=40,HANG=30;
int fx;
PII tou;
set<PII> lishi;
vector<vector<int>> daijia(HANG,vector<int>(LIE,2));
const PII bu[4]={{0,-1},{-1,0},{0,1},{1,0}};

bool kezou(PII a)
{
	return a.first>=0&&a.first<HANG&&a.second>=0&&a.second<LIE&&daijia[a.first][a.second]>0;
}
int qiebi(PII a,PII b)
{
	return max(abs(a.first-b.first),abs(a.second-b.second));
}
PII zou(PII a,int k)
{
	return {a.first+bu[k].first,a.second+bu[k].second};
}
int juli(PII u,PII v)
{
	return abs(u.first-v.first)+abs(u.second-v.second);
}
pair<int,int> xunlu(PII zd);

int main()
{
	vector<PII> diren;
	vector<Dou> dz;
	double zuixiao=1e9;
	int ans=-1,huihe=0;
	string xh=getenv("SNAKEPIT_ID")?getenv("SNAKEPIT_ID"):"2026140708";
	int wo=stoi(xh.substr(3,1)+xh.substr(7));
	for(int n=0;n<HANG*LIE;++n)//输入
	{
		PII a(n/LIE,n%LIE);
		int x;
		cin>>x;
		if(x<-10000) x/=-10;
		if(x>0)
		{
			if(x/10==wo) fx=x%10,tou=a;
			else if(x<100000) diren.push_back(a);
			daijia[a.first][a.second]=0;
		}
		else if(x<0&&x>-100) dz.push_back({a,-x});
	}
	//按性价比排序
	stable_sort(dz.begin(),dz.end(),[](const Dou &u,const Dou &v){return u.fen*juli(tou,v.wz)>v.fen*juli(tou,u.wz);});
	if(dz.size()>5) dz.resize(5);
	if(huihe>240)
	{
		lishi.insert(tou);
		reverse(dz.begin(),dz.end());
	}
	for(PII e:diren)
		for(int k=0;k<4;++k)
		{
			PII a=zou(e,k);
			if(kezou(a)) daijia[a.first][a.second]+=45;
		}
	for(const Dou &v:dz)
	{
		auto [c,k]=xunlu(v.wz);
		if(c>=0&&1.0*c/v.fen<zuixiao)
		{
			ans=k;
			zuixiao=1.0*c/v.fen;
		}
	}
	for(int k=0;k<4&&ans<0;++k)
		if(k!=(fx^2)&&kezou(zou(tou,k))) ans=k;
	cout<<(ans<0?4:ans)<<endl;
}

void dayin()
{
	for(auto &h:daijia)
	{
		for(int x:h) cerr<<x<<' ';
		cerr<<endl;
	}
}

pair<int,int> xunlu(PII zd)
{
	map<PII,int> pre,dis;
	int cishu=0;
	priority_queue<pair<int,PII>,vector<pair<int,PII>>,greater<pair<int,PII>>> pq;
	pq.push({0,tou});
	dis[tou]=0;
	while(!pq.empty())
	{
		PII u=pq.top().second; pq.pop();
		if(cishu<0) break;
		if(u==zd)
		{
			int k=fx;
			while(u!=tou) { k=pre[u]; u=zou(u,k^2); }
			return {dis[zd],k};
		}
		for(int k=0;k<4;++k)
		{
			PII v=zou(u,k);
			if(!kezou(v)) continue;
			if(u==tou&&k==(fx^2)) continue;
			int c=dis[u]+daijia[v.first][v.second];
			if(!dis.count(v)||c<dis[v])
			{
				pq.push({c+2*juli(v,zd),v});
				pre[v]=k;
				dis[v]=c;
			}
		}
	}
	return {-1,-1};
}
