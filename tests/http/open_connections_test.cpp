#include <map>

#include "http/open_connections.h"
#include "support/support.h"

namespace snakepit::http {
namespace {

class CrowdTest : public testing::Test {
 protected:
  void note(char name, Activity activity, std::size_t bytes = 0) {
    places_.try_emplace(name, connections_, [this, name] { turned_out_ += name; })
        .first->second.note(activity, bytes);
  }

  OpenConnections connections_{6, 600};
  std::map<char, OpenConnections::Place> places_;
  std::string turned_out_;
};

TEST_F(CrowdTest, ANewcomerTakesThePlaceOfTheLongestIdle) {
  note('s', Activity::being_served);
  note('w', Activity::watching);
  for (const char name : std::string("abcda")) note(name, Activity::nothing);
  note('x', Activity::nothing);
  EXPECT_EQ(turned_out_, "b");
  for (const char name : std::string("acdx")) note(name, Activity::transferring);
  note('y', Activity::nothing);
  EXPECT_EQ(turned_out_, "bw");
  places_.erase('b');
  places_.erase('a');
  note('z', Activity::nothing);
  EXPECT_EQ(turned_out_, "bw");
}

TEST_F(CrowdTest, WhoeverHoldsMostGivesWayUnlessBeingServed) {
  note('s', Activity::being_served, 1'000'000);
  note('a', Activity::transferring, 120);
  note('b', Activity::transferring, 140);
  note('c', Activity::transferring, 140);
  EXPECT_EQ(turned_out_, "");
  note('d', Activity::watching, 60);
  EXPECT_EQ(turned_out_, "b");
}

TEST_F(CrowdTest, ManyStalledHeadsGiveWayToALargerAnswer) {
  for (const char name : std::string("abc")) note(name, Activity::nothing, 130);
  note('x', Activity::transferring, 140);
  note('y', Activity::being_served, 1'000'000);
  EXPECT_THAT(turned_out_, testing::StartsWith("a"));
}

TEST_F(CrowdTest, IsBusyOnlyWhileARequestIsUnderWay) {
  note('a', Activity::watching);
  note('b', Activity::transferring);
  EXPECT_TRUE(connections_.is_busy());
  note('b', Activity::nothing);
  EXPECT_FALSE(connections_.is_busy());
}

}  // namespace
}  // namespace snakepit::http
