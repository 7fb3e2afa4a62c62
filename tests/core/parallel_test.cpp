#include <atomic>
#include <latch>

#include "core/parallel.h"
#include "support/support.h"

namespace snakepit {
namespace {

TEST(MapInOrder, RunsAtOnceAndKeepsTheOrderAndFewResults) {
  std::latch all_started(3);
  std::atomic<std::size_t> consumed = 0;
  const auto produce = [&](std::size_t index) {
    if (index < 3) all_started.arrive_and_wait();
    EXPECT_LE(index, consumed + 24);
    return index;
  };
  map_in_order(1000, 3, produce, [&](std::size_t index) { EXPECT_EQ(index, consumed++); });
  EXPECT_EQ(consumed, 1000U);
}

TEST(MapInOrder, ThrowsTheFirstFailureAndStops) {
  std::size_t consumed = 0;
  const auto produce = [](std::size_t index) {
    return index < 50 ? index : throw InputError(Message{std::to_string(index)});
  };
  EXPECT_EQ(
      input_error([&] { map_in_order(SIZE_MAX, 4, produce, [&](std::size_t) { ++consumed; }); }),
      "50");
  EXPECT_EQ(consumed, 50U);
}

}  // namespace
}  // namespace snakepit
