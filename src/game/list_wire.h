#pragma once

#include <charconv>
#include <cstdint>

#include "game/safe_zone.h"

// Input that is lines of integers, as the games with a zone have it.
namespace snakepit {

// An item's value, where it is not its points.
inline constexpr int kGrowthItem = -1;
inline constexpr int kTrapItem = -2;
inline constexpr int kKeyItem = -3;
inline constexpr int kChestItem = -5;

constexpr int item_value(Food food) {
  return food == Food::growth ? kGrowthItem : food == Food::trap ? kTrapItem : worth_of(food);
}

void add_line(std::string& text, std::initializer_list<std::int64_t> numbers);

// Bots read IDs into an int and find themselves by theirs, so others' may need stand-ins.
class ListWire : public Wire {
 public:
  explicit ListWire(std::span<const SnakeId> ids);

  bool is_same_for_all(const Position& /*position*/) const override { return ids_ == shown_; }
  SnakeId id_seen_by(Seat reader, Seat seat) const final {
    return seat == reader ? ids_[seat] : shown_[seat];
  }
  std::optional<Message> warning(Seat seat) const override;

 protected:
  // The chest, the keys and the three zones. A held key shows `extra_key_ticks` more than it has.
  void add_scene(const ZoneScene& scene, Seat reader, int extra_key_ticks, std::string& text) const;

 private:
  std::vector<SnakeId> ids_;
  std::vector<SnakeId> shown_;
};

// Past the end of the text it reads zeros.
class NumberReader {
 public:
  explicit NumberReader(std::string_view text) : next_(text.begin()), end_(text.end()) {}

  std::int64_t wide() {
    std::int64_t number = 0;
    next_ = std::from_chars(next_, end_, number).ptr;
    if (next_ != end_) ++next_;
    return number;
  }
  int next() { return static_cast<int>(wide()); }
  void skip_rest_of_line() {
    if (next_[-1] != '\n') next_ = std::min(std::find(next_, end_, '\n'), end_ - 1) + 1;
  }
  Cell cell() {
    const int row = next();
    return {row, next()};
  }

 private:
  const char* next_;
  const char* end_;
};

}  // namespace snakepit
