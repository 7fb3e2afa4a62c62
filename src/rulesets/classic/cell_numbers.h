#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "game/position.h"

namespace snakepit::classic {

// The numbers that stand for one ID's cells in the grid.
class CellNumbers {
 public:
  constexpr explicit CellNumbers(SnakeId id)
      : head_digits_(static_cast<int>(id.number() / 1'000'000 % 10 * 1000 + id.number() % 1000)),
        body_(static_cast<int>(id.number() / 100'000 % 1000 * 10'000 + id.number() % 10'000)) {}

  constexpr int head(Heading heading, int shield_ticks = 0) const {
    const int plain = head_digits_ * 10 + static_cast<int>(heading);
    return shield_ticks > 0 ? -(plain * 10 + shield_ticks) : plain;
  }
  constexpr int neck(int shields) const { return body_ * 10 + std::min(shields, 9); }
  constexpr int body() const { return body_; }

  // Whether an unshielded head, a neck or a body of this ID can show as `number`.
  constexpr bool is_head(int number) const {
    return number / 10 == head_digits_ && number % 10 < 4;
  }
  constexpr bool is_neck(int number) const { return number / 10 == body_; }
  constexpr bool shows_as(int number) const {
    return is_head(number) || is_neck(number) || number == body_;
  }

  // A head of 0000 is an empty cell when it faces left, and a bean when it is shielded.
  constexpr bool readable() const { return head_digits_ != 0; }
  constexpr bool clashes_with(const CellNumbers& other) const {
    return shares_a_number_with(other) || other.shares_a_number_with(*this);
  }

 private:
  constexpr bool shares_a_number_with(const CellNumbers& other) const {
    return other.shows_as(head(Heading::left)) || other.shows_as(neck(0)) || other.shows_as(body_);
  }

  int head_digits_;
  int body_;
};

// The ID under which the other bots see each snake: its own, or a stand-in where its own is
// unreadable or clashes with another's.
std::vector<SnakeId> public_ids(std::span<const SnakeId> ids);

// Those of its numbers that bots tend to write out, in one order for all IDs.
std::vector<int> id_codes(SnakeId id);

}  // namespace snakepit::classic
