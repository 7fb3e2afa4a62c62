#include "service/finals/pacing.h"

#include "support/support.h"

namespace snakepit::service {
namespace {

std::optional<int> moment_of_duel(std::vector<std::vector<int>> merits,
                                  std::optional<int> second_dies = {}) {
  return deciding_tick({std::move(merits), {std::nullopt, second_dies}});
}

TEST(DecidingTick, IsTheLastChangeOfLead) {
  EXPECT_EQ(moment_of_duel({{0, 0}, {2, 0}, {2, 3}, {4, 3}, {6, 3}}), 3);
  EXPECT_EQ(moment_of_duel({{0, 0}, {2, 0}, {2, 2}, {3, 3}}), 2);
  EXPECT_EQ(moment_of_duel({{0, 0}, {1, 1}}), std::nullopt);
}

TEST(DecidingTick, IsAHaulOnlyIfTheWinNeededIt) {
  EXPECT_EQ(moment_of_duel({{0, 0}, {5, 0}, {5, 4}, {35, 4}, {35, 30}}), 3);
  EXPECT_EQ(moment_of_duel({{0, 0}, {50, 0}, {50, 4}, {80, 4}, {80, 30}}), 1);
}

TEST(DecidingTick, IsTheDeathOnlyOfARivalInReach) {
  EXPECT_EQ(moment_of_duel({{0, 0}, {8, 0}, {8, 6}, {8, 6}, {9, 6}}, 3), 3);
  EXPECT_EQ(moment_of_duel({{0, 0}, {8, 0}, {8, 1}, {8, 1}, {9, 1}}, 3), 1);
}

TEST(Pace, IsSlowestOnTheDecidingTickAndUsualAwayFromIt) {
  for (int tick = 0; tick < 30; ++tick) {
    EXPECT_EQ(pace_of(tick, 10).is_slow, tick >= 7 && tick <= 12) << tick;
    EXPECT_LE(pace_of(tick, 10).milliseconds, pace_of(10, 10).milliseconds);
    EXPECT_EQ(pace_of(tick, {}).milliseconds, 125);
  }
}

}  // namespace
}  // namespace snakepit::service
