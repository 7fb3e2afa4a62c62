#include "server/crowd.h"

#include <algorithm>
#include <utility>

namespace snakepit::server {

Crowd::Place::Place(Crowd& crowd, std::function<void()> turn_out) : crowd_(crowd) {
  const std::lock_guard lock(crowd.mutex_);
  member_ = crowd.inside_.insert(crowd.inside_.end(), {std::move(turn_out)});
}

Crowd::Place::~Place() {
  const std::lock_guard lock(crowd_.mutex_);
  if (member_->is_inside) crowd_.bytes_ -= member_->bytes;
  (member_->is_inside ? crowd_.inside_ : crowd_.outside_).erase(member_);
}

void Crowd::Place::note(Doing doing, std::size_t bytes) {
  std::unique_lock lock(crowd_.mutex_);
  if (!member_->is_inside) return;
  // A teacher's ZIP may be larger than the whole allowance.
  bytes = std::min(bytes, crowd_.max_bytes_ / 4);
  crowd_.bytes_ += bytes - std::exchange(member_->bytes, bytes);
  member_->doing = doing;
  crowd_.inside_.splice(crowd_.inside_.end(), crowd_.inside_, member_);
  while (const std::function<void()> turn_out = crowd_.take_one_out()) {
    lock.unlock();
    turn_out();
    lock.lock();
  }
}

std::function<void()> Crowd::take_one_out() {
  const auto freed_by = [](const Member& each) {
    return each.doing == Doing::being_served ? 0 : each.bytes;
  };
  auto chosen = inside_.end();
  if (inside_.size() > max_count_) {
    chosen = std::ranges::find(inside_, Doing::nothing, &Member::doing);
    // If only the newcomer is idle, the oldest of the others has had its time.
    if (chosen == inside_.end() || std::next(chosen) == inside_.end()) {
      chosen = std::ranges::find_if(
          inside_, [](const Member& each) { return each.doing != Doing::being_served; });
    }
  } else if (bytes_ > max_bytes_) {
    chosen = std::ranges::max_element(inside_, {}, freed_by);
    // If those being served hold the memory, losing small ones would not help.
    if (freed_by(*chosen) <= max_bytes_ / max_count_) return {};
  }
  if (chosen == inside_.end()) return {};
  bytes_ -= chosen->bytes;
  chosen->is_inside = false;
  outside_.splice(outside_.end(), inside_, chosen);
  return std::move(chosen->turn_out);
}

bool Crowd::is_busy() const {
  const std::lock_guard lock(mutex_);
  return std::ranges::any_of(inside_,
                             [](const Member& each) { return each.doing >= Doing::transferring; });
}

}  // namespace snakepit::server
