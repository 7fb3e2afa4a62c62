#include "queue/cores.h"

#include <utility>

namespace snakepit {

void Cores::Lease::hold() {
  constexpr std::chrono::milliseconds kSlice(200);
  if (held_ && std::chrono::steady_clock::now() - since_ < kSlice) return;
  release();
  std::unique_lock lock(cores_.mutex_);
  const std::uint64_t ticket = cores_.next_ticket_++;
  cores_.freed_.wait(lock, [&] { return ticket < cores_.admitted_; });
  held_ = true;
  since_ = std::chrono::steady_clock::now();
}

void Cores::Lease::release() {
  if (!std::exchange(held_, false)) return;
  const std::lock_guard lock(cores_.mutex_);
  ++cores_.admitted_;
  cores_.freed_.notify_all();
}

}  // namespace snakepit
