#include "service/finals/pacing.h"

#include <algorithm>
#include <array>

namespace snakepit::service {
namespace {

constexpr int kTickMilliseconds = 125;
// It slows down before the deciding tick, so that the room looks in time.
constexpr std::array kSlowMilliseconds{220, 380, 560, 800, 560, 280};
constexpr int kSlowTicksBefore = 3;
constexpr int kLeastHaul = 10;  // more than any bean of the usual sort

std::vector<bool> leaders_of(const std::vector<int>& merits) {
  const int best = std::ranges::max(merits);
  std::vector<bool> leaders;
  leaders.reserve(merits.size());
  for (const int merit : merits) leaders.push_back(merit == best);
  return leaders;
}

}  // namespace

std::optional<int> deciding_tick(const GameCourse& course) {
  const auto merits_at = [&](int tick) -> const std::vector<int>& {
    return course.merits[static_cast<std::size_t>(tick)];
  };
  const int last = static_cast<int>(course.merits.size()) - 1;
  const std::vector<int>& ending = merits_at(last);
  int moment = last;
  while (moment > 0 && leaders_of(merits_at(moment - 1)) == leaders_of(ending)) --moment;

  const auto winner = static_cast<std::size_t>(std::ranges::max_element(ending) - ending.begin());
  std::size_t second = winner;
  for (std::size_t seat = 0; seat < ending.size(); ++seat) {
    if (seat != winner && (second == winner || ending[seat] > ending[second])) second = seat;
  }
  const int margin = ending[winner] - ending[second];
  for (int tick = moment + 1; tick <= last && margin > 0; ++tick) {
    const std::vector<int>& before = merits_at(tick - 1);
    const bool is_haul = merits_at(tick)[winner] - before[winner] >= std::max(margin, kLeastHaul);
    const bool was_in_reach = 2 * before[second] >= before[winner];
    if (is_haul || (course.deaths[second] == tick && was_in_reach)) moment = tick;
  }
  return moment > 0 ? std::optional(moment) : std::nullopt;
}

Pace pace_of(int tick, std::optional<int> deciding) {
  const int step = deciding && tick > 0 ? tick - *deciding + kSlowTicksBefore : -1;
  if (step < 0 || step >= std::ssize(kSlowMilliseconds)) return {kTickMilliseconds, false};
  return {kSlowMilliseconds[static_cast<std::size_t>(step)], true};
}

}  // namespace snakepit::service
