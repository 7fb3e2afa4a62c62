#include "http/open_connections.h"

#include <algorithm>
#include <array>
#include <utility>

namespace snakepit::http {

OpenConnections::Place::Place(OpenConnections& connections, std::function<void()> close)
    : connections_(connections) {
  const std::lock_guard lock(connections.mutex_);
  member_ = connections.inside_.insert(connections.inside_.end(), {std::move(close)});
}

OpenConnections::Place::~Place() {
  const std::lock_guard lock(connections_.mutex_);
  if (member_->is_inside) connections_.bytes_ -= member_->bytes;
  (member_->is_inside ? connections_.inside_ : connections_.outside_).erase(member_);
}

void OpenConnections::Place::note(Activity activity, std::size_t bytes) {
  std::unique_lock lock(connections_.mutex_);
  if (!member_->is_inside) return;
  // A teacher's ZIP may be larger than the whole allowance.
  bytes = std::min(bytes, connections_.max_bytes_ / 4);
  connections_.bytes_ += bytes - std::exchange(member_->bytes, bytes);
  member_->activity = activity;
  connections_.inside_.splice(connections_.inside_.end(), connections_.inside_, member_);
  while (const std::function<void()> close = connections_.take_one_out()) {
    lock.unlock();
    close();
    lock.lock();
  }
}

std::function<void()> OpenConnections::take_one_out() {
  const auto freed_by = [](const Member& each) {
    return each.activity == Activity::being_served ? 0 : each.bytes;
  };
  auto chosen = inside_.end();
  if (inside_.size() > max_count_) {
    chosen = std::ranges::find(inside_, Activity::nothing, &Member::activity);
    // If only the newcomer is idle, the oldest of the others has had its time.
    if (chosen == inside_.end() || std::next(chosen) == inside_.end()) {
      chosen = std::ranges::find_if(
          inside_, [](const Member& each) { return each.activity != Activity::being_served; });
    }
  } else if (bytes_ > max_bytes_) {
    // By kind first, or a crowd of half-sent heads would turn out every larger answer.
    std::array<std::size_t, static_cast<std::size_t>(Activity::being_served) + 1> held{};
    const auto kind = [](const Member& each) { return static_cast<std::size_t>(each.activity); };
    for (const Member& each : inside_) held[kind(each)] += freed_by(each);
    chosen = std::ranges::max_element(inside_, {}, [&](const Member& each) {
      return std::pair(held[kind(each)], freed_by(each));
    });
    // If those being served hold the memory, losing small ones would not help.
    if (freed_by(*chosen) <= max_bytes_ / max_count_) return {};
  }
  if (chosen == inside_.end()) return {};
  bytes_ -= chosen->bytes;
  chosen->is_inside = false;
  outside_.splice(outside_.end(), inside_, chosen);
  return std::move(chosen->close);
}

bool OpenConnections::is_busy() const {
  const std::lock_guard lock(mutex_);
  return std::ranges::any_of(
      inside_, [](const Member& each) { return each.activity >= Activity::transferring; });
}

}  // namespace snakepit::http
