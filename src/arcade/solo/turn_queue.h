#pragma once

#include <deque>
#include <optional>

#include "core/cell.h"

namespace snakepit::solo {

// Keys that come faster than steps: each step takes one turn, in order.
class TurnQueue {
 public:
  // A key that would change nothing by then takes no place, so a held key delays no other.
  void add(Heading turn, Heading heading_now) {
    constexpr std::size_t kMaxWaiting = 3;
    const Heading by_then = turns_.empty() ? heading_now : turns_.back();
    if (turn != by_then && turn != opposite(by_then) && turns_.size() < kMaxWaiting) {
      turns_.push_back(turn);
    }
  }

  std::optional<Heading> take() {
    if (turns_.empty()) return std::nullopt;
    const Heading turn = turns_.front();
    turns_.pop_front();
    return turn;
  }

 private:
  std::deque<Heading> turns_;
};

}  // namespace snakepit::solo
