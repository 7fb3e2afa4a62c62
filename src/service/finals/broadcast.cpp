#include "service/finals/broadcast.h"

#include <cmath>
#include <nlohmann/json.hpp>

#include "core/sizes.h"

namespace snakepit::service {
namespace {

// A whole hall may join at once, and the server holds each message until it has gone out.
constexpr std::size_t kFilmBytesAtOnce = 32 * kKilobyte;

}  // namespace

int OnAir::milliseconds() const {
  return static_cast<int>(std::lround(reel->pace(tick).milliseconds / speed));
}

std::string OnAir::show_json(const Spectator& spectator) const {
  Json json{{"revision", revision},
            {"you", spectator.player ? Json(*spectator.player) : Json()},
            {"can_control", spectator.can_control},
            {"ready", is_ready},
            {"failed", has_failed && !is_ready},
            {"game", nullptr}};
  if (!seats.empty()) {
    json["game"] = {{"seats", seats},
                    {"tick", tick},
                    {"playing", is_playing},
                    {"over", is_game_over()},
                    {"speed", speed}};
  }
  std::string text = json_text(json);
  text.back() = ',';
  return text.append(*setting, 1);
}

void Broadcast::wake_all(std::unique_lock<std::mutex> lock) {
  const auto woken = std::exchange(waiting_, {});
  lock.unlock();
  for (const auto& [follower, wake] : woken) wake();
}

void Broadcast::publish(const OnAir& moment) {
  std::unique_lock lock(mutex_);
  now_ = moment;
  wake_all(std::move(lock));
}

void Broadcast::end() {
  std::unique_lock lock(mutex_);
  has_ended_ = true;
  wake_all(std::move(lock));
}

OnAir Broadcast::now() const {
  const std::lock_guard lock(mutex_);
  return now_;
}

Follower::~Follower() {
  const std::lock_guard lock(broadcast_->mutex_);
  broadcast_->waiting_.erase(this);
}

bool Follower::has_ended() const {
  const std::lock_guard lock(broadcast_->mutex_);
  return broadcast_->has_ended_;
}

std::string Follower::pull(std::function<void()> wake) {
  const std::lock_guard lock(broadcast_->mutex_);
  std::string message = next_message(broadcast_->now_);
  if (!message.empty() || !wake) return message;
  if (broadcast_->has_ended_) {
    wake();
  } else {
    broadcast_->waiting_[this] = std::move(wake);
  }
  return message;
}

std::string Follower::next_message(const OnAir& now) {
  if (std::exchange(revision_, now.revision) != now.revision)
    return fmt::format(R"({{"type":"show","show":{}}})", now.show_json(spectator_));
  if (!now.reel) return "";
  if (std::exchange(take_, now.take) != now.take) tick_ = -1;
  if (tick_ == now.tick) return "";
  if (tick_ < 0 || tick_ + 1 < now.tick || is_catching_up_) return film_message(now);
  tick_ = now.tick;
  return fmt::format(R"({{"type":"frame","tick":{},"ms":{},"slow":{},"frame":"{}"}})", tick_,
                     now.milliseconds(), now.reel->pace(tick_).is_slow, now.reel->lines(tick_));
}

std::string Follower::film_message(const OnAir& now) {
  std::string film;
  while (tick_ < now.tick && film.size() < kFilmBytesAtOnce) film += now.reel->lines(++tick_);
  is_catching_up_ = tick_ < now.tick;
  return fmt::format(R"({{"type":"film","tick":{},"more":{},"film":"{}"}})", tick_, is_catching_up_,
                     film);
}

}  // namespace snakepit::service
