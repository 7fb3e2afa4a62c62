#include "service/common/rate_limit.h"
#include "support/refusals.h"

namespace snakepit::service {
namespace {

TEST(RateLimit, AllowsABurstAndThenOneForEachInterval) {
  using std::chrono::seconds;
  RateLimit limit(2, seconds(10), {"tries"});
  const auto take = [&](const std::string& account, int second) {
    return outcome_of([&] {
      limit.take(account, RateLimit::Clock::time_point(seconds(second)));
      return "ok";
    });
  };
  EXPECT_THAT((std::vector{take("a", 0), take("a", 0), take("a", 3), take("b", 3), take("a", 10),
                           take("a", 10)}),
              ElementsAre("ok", "ok", "429 too many tries; try again in 7 s", "ok", "ok",
                          HasSubstr("10 s")));
  for (int other = 0; other < 1000; ++other) take(std::to_string(other), 10);
  EXPECT_THAT(take("a", 10), HasSubstr("429"));
  limit.forgive("a");
  EXPECT_EQ(take("a", 10), "ok");
}

}  // namespace
}  // namespace snakepit::service
