#include "service/common/rate_limit.h"

#include "core/refusal.h"

namespace snakepit::service {

void RateLimit::take(const std::string& account, Clock::time_point now) {
  const std::lock_guard lock(mutex_);
  if (rested_at_.size() >= sweep_at_size_) {
    std::erase_if(rested_at_, [&](const auto& entry) { return entry.second <= now; });
    sweep_at_size_ = 2 * rested_at_.size() + 100;
  }
  Clock::time_point& rested_at = rested_at_[account];
  const Clock::time_point later = std::max(rested_at, now) + interval_;
  const Clock::duration excess = later - now - burst_ * interval_;
  if (excess > Clock::duration::zero()) {
    const auto wait = static_cast<int>(std::chrono::ceil<std::chrono::seconds>(excess).count());
    throw Refusal(Reason::too_often,
                  tr("too many {}; try again in {} s", "{}过于频繁，请 {} 秒后再试", what_, wait),
                  wait);
  }
  rested_at = later;
}

void RateLimit::forgive(const std::string& account) {
  const std::lock_guard lock(mutex_);
  rested_at_.erase(account);
}

}  // namespace snakepit::service
