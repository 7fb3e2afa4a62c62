#include <atomic>
#include <future>

#include "queue/fair_pool.h"
#include "support/support.h"

namespace snakepit {
namespace {

TEST(FairPool, TakesOwnersInTurn) {
  FairPool pool(1, Priority::normal);
  std::promise<void> all_submitted;
  std::string order;
  pool.submit("gate", [&] { all_submitted.get_future().wait(); });
  for (const char owner : std::string("aaaabbc")) {
    pool.submit({owner}, [&order, owner] { order += owner; });
  }
  EXPECT_EQ(pool.load_of("a"), 4U);
  all_submitted.set_value();
  ASSERT_TRUE(eventually([&] { return pool.load_of("a") == 0; }));
  EXPECT_EQ(order, "abcabaa");
}

TEST(FairPool, GivesOneOwnerOneThread) {
  FairPool pool(3, Priority::normal);
  std::promise<void> release;
  std::atomic<int> others_done = 0;
  std::atomic<bool> second_ran = false;
  pool.submit("a", [&] { release.get_future().wait(); });
  pool.submit("a", [&] { second_ran = true; });
  for (const char* owner : {"b", "c", "d"}) pool.submit(owner, [&] { ++others_done; });
  EXPECT_TRUE(eventually([&] { return others_done == 3; }));
  EXPECT_FALSE(second_ran);
  release.set_value();
  EXPECT_TRUE(eventually([&] { return second_ran.load(); }));
}

}  // namespace
}  // namespace snakepit
