#include "server/crowd.h"

#include <map>

#include "support/support.h"

namespace snakepit::server {
namespace {

class CrowdTest : public testing::Test {
 protected:
  void note(char name, Doing doing, std::size_t bytes = 0) {
    places_.try_emplace(name, crowd_, [this, name] { turned_out_ += name; })
        .first->second.note(doing, bytes);
  }

  Crowd crowd_{6, 600};
  std::map<char, Crowd::Place> places_;
  std::string turned_out_;
};

TEST_F(CrowdTest, ANewcomerTakesThePlaceOfTheLongestIdle) {
  note('s', Doing::being_served);
  note('w', Doing::watching);
  for (const char name : std::string("abcda")) note(name, Doing::nothing);
  note('x', Doing::nothing);
  EXPECT_EQ(turned_out_, "b");
  for (const char name : std::string("acdx")) note(name, Doing::transferring);
  note('y', Doing::nothing);
  EXPECT_EQ(turned_out_, "bw");
  places_.erase('b');
  places_.erase('a');
  note('z', Doing::nothing);
  EXPECT_EQ(turned_out_, "bw");
}

TEST_F(CrowdTest, WhoeverHoldsMostGivesWayUnlessBeingServed) {
  note('s', Doing::being_served, 1'000'000);
  note('a', Doing::transferring, 120);
  note('b', Doing::transferring, 140);
  note('c', Doing::transferring, 140);
  EXPECT_EQ(turned_out_, "");
  note('d', Doing::watching, 60);
  EXPECT_EQ(turned_out_, "b");
}

TEST_F(CrowdTest, IsBusyOnlyWhileARequestIsUnderWay) {
  note('a', Doing::watching);
  note('b', Doing::transferring);
  EXPECT_TRUE(crowd_.is_busy());
  note('b', Doing::nothing);
  EXPECT_FALSE(crowd_.is_busy());
}

}  // namespace
}  // namespace snakepit::server
