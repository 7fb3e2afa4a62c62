#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace snakepit {

// A student's ten-digit number. Leading zeros count.
class SnakeId {
 public:
  constexpr SnakeId() = default;
  constexpr explicit SnakeId(std::int64_t number) : number_(number) {}

  // Throws InputError unless `text` is exactly ten digits.
  static SnakeId parse(std::string_view text);
  // The first run of exactly ten digits, as in "2019101404 (1).c".
  static std::optional<SnakeId> find_in(std::string_view text);

  constexpr std::int64_t number() const { return number_; }
  std::string text() const;

  friend constexpr auto operator<=>(SnakeId, SnakeId) = default;

 private:
  std::int64_t number_ = 0;
};

// Those that stand in the course's example bots. Ours have the first.
inline constexpr std::array kExampleIds{SnakeId(2'019'101'404), SnakeId(2'012'202'634)};
inline constexpr SnakeId kFirstMadeUpId(2'099'800'001);

// For a bot that brings none: the first that is not taken.
template <typename IsTaken>
SnakeId made_up_id(IsTaken is_taken) {
  SnakeId id = kFirstMadeUpId;
  while (is_taken(id)) id = SnakeId(id.number() + 1);
  return id;
}

}  // namespace snakepit
