#include "match/cores.h"

#include <algorithm>
#include <cmath>

namespace snakepit {
namespace {

constexpr std::chrono::milliseconds kLeastTurn(10);
constexpr std::chrono::milliseconds kFullTurn(200);
constexpr std::chrono::seconds kHalfLife(10);
constexpr std::size_t kAwakeInLineForEachCore = 16;

}  // namespace

// It fades to nothing in the end, and of equals the first to come goes first.
Cores::Seconds Cores::Usage::as_of(Clock::time_point now) const {
  const Seconds left = amount * std::exp2(-Seconds(now - at) / kHalfLife);
  return left < std::chrono::milliseconds(1) ? Seconds() : left;
}

Cores::Seconds Cores::Lease::claim(Clock::time_point now) const {
  return usage_.as_of(now) + ticks_ahead_.as_of(now);
}

void Cores::Lease::charge(Clock::time_point now) {
  usage_ = {usage_.as_of(now) + (now - charged_), now};
  charged_ = now;
}

bool Cores::Lease::should_give_way(Clock::time_point now) const {
  if (cores_.line_.empty()) return false;
  const Seconds least = (*cores_.first_in_line(now))->claim(now);
  return (now - since_ < kFullTurn ? 2 * least : least) <= claim(now);
}

std::vector<Cores::Lease*>::iterator Cores::first_in_line(Clock::time_point now) {
  return std::ranges::min_element(line_, {}, [&](const Lease* each) { return each->claim(now); });
}

void Cores::hand_out() {
  for (; idle_ > 0 && !line_.empty(); --idle_) {
    const auto first = first_in_line(Clock::now());
    (*first)->is_held_ = true;
    (*first)->granted_.notify_one();
    line_.erase(first);
  }
}

void Cores::Lease::hold(const std::function<void()>& rest) {
  const Clock::time_point now = Clock::now();
  if (is_held_ && now - charged_ < kLeastTurn) return;
  std::unique_lock lock(cores_.mutex_);
  if (is_held_) {
    charge(now);
    if (!should_give_way(now)) return;
    is_held_ = false;
    ++cores_.idle_;
    cores_.hand_out();
  }
  if (rest && cores_.line_.size() >= kAwakeInLineForEachCore * cores_.count_) {
    lock.unlock();
    rest();
    lock.lock();
  }
  cores_.line_.push_back(this);
  cores_.hand_out();
  granted_.wait(lock, [&] { return is_held_; });
  since_ = charged_ = Clock::now();
}

bool Cores::Lease::hold_if_idle() {
  const std::lock_guard lock(cores_.mutex_);
  if (cores_.idle_ == 0) return false;
  --cores_.idle_;
  since_ = charged_ = Clock::now();
  return is_held_ = true;
}

void Cores::Lease::release() {
  if (!is_held_) return;
  const std::lock_guard lock(cores_.mutex_);
  charge(Clock::now());
  is_held_ = false;
  ++cores_.idle_;
  cores_.hand_out();
}

}  // namespace snakepit
