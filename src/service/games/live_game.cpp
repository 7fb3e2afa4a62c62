#include "service/games/live_game.h"

#include <utility>

namespace snakepit::service {

template <typename Change>
void LiveGame::publish(Change change) {
  std::unique_lock lock(mutex_);
  change();
  const std::vector<std::function<void()>> woken = std::exchange(waiting_, {});
  lock.unlock();
  for (const std::function<void()>& wake : woken) wake();
}

void LiveGame::show(const Replay& so_far, bool is_retake) {
  publish([&] {
    replay_ = so_far;
    if (is_retake) ++take_;
  });
}

void LiveGame::append(const TickRecord& record) {
  publish([&] {
    replay_->append(record);
    move_.reset();
  });
}

void LiveGame::complete(Replay whole) {
  publish([&] {
    replay_ = std::move(whole);
    is_complete_ = true;
  });
}

void LiveGame::fail(const std::string& cause) {
  publish([&] { failure_ = cause; });
}

std::optional<Move> LiveGame::await_move(std::chrono::seconds patience) {
  std::unique_lock lock(mutex_);
  steered_.wait_for(lock, patience, [&] { return move_ || should_stop_; });
  return should_stop_ ? std::nullopt : move_;
}

bool LiveGame::should_stop() const {
  const std::lock_guard lock(mutex_);
  return should_stop_;
}

void LiveGame::steer(int tick, Move move) {
  const std::lock_guard lock(mutex_);
  if (!replay_ || replay_->ticks_played() != tick || move_) return;
  move_ = move;
  steered_.notify_one();
}

void LiveGame::stop() {
  const std::lock_guard lock(mutex_);
  should_stop_ = true;
  steered_.notify_one();
}

bool LiveGame::has_begun() const {
  const std::lock_guard lock(mutex_);
  return replay_.has_value();
}

LiveGame::Lines LiveGame::film(Watcher& watcher, std::function<void()> wake) {
  constexpr int kTicksAtOnce = 16;  // about a millisecond of the network thread
  constexpr std::size_t kBytesAtOnce = 32 * kKilobyte;
  const std::lock_guard lock(mutex_);
  if (failure_) {
    return {fmt::format("{{\"type\":\"failed\",\"error\":{}}}\n", json_string(*failure_)), true};
  }
  FilmWriter& writer = watcher.writer;
  if (std::exchange(watcher.take, take_) != take_) writer = FilmWriter(watcher.view);
  std::string text =
      replay_ ? writer.write(*replay_, is_complete_, kTicksAtOnce, kBytesAtOnce) : "";
  if (text.empty() && wake) waiting_.push_back(std::move(wake));
  return {std::move(text), writer.has_ended()};
}

}  // namespace snakepit::service
