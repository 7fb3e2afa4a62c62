#include "arcade/autopilot/critic/ring_flood.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "arcade/autopilot/vectorised.h"

namespace snakepit::autopilot {
namespace {

using Bits = std::uint32_t;
using BitRows = std::array<Bits, kRow + 2>;

constexpr Bits kWholeRow = 0x7ffffffe;
constexpr Bits kRowEnds = 0x40000002;
constexpr Bits kRunsDown = 0x55555554;
constexpr int kStepsBetweenLooks = 4;
constexpr std::size_t kMostDelay = 128;

template <typename Make>
constexpr BitRows each_row(Make make) {
  BitRows rows{};
  for (std::size_t row = 0; row <= kCriticSide; ++row) rows[row] = make(row);
  return rows;
}

constexpr BitRows kRunsRight = each_row([](std::size_t row) { return row % 2 == 1 ? ~0U : 0U; });
// By the row that is a block's upper one: the left cells of blocks, and the cells of the outside.
constexpr BitRows kBlockStarts =
    each_row([](std::size_t row) { return row % 2 == 1 ? 0x2aaaaaaaU : 0x15555554U; });
constexpr BitRows kOutside = each_row([](std::size_t row) {
  return row % kCriticSide == 0 ? kWholeRow : row % 2 == 0 ? kRowEnds : 0;
});

Bits along_row(const BitRows& from, std::size_t row) {
  return (from[row] << 1U & kRunsRight[row]) | (from[row] >> 1U & ~kRunsRight[row]);
}

Bits along_column(const BitRows& from, std::size_t row) {
  return (from[row - 1] & kRunsDown) | (from[row + 1] & ~kRunsDown);
}

// The cells that a step may enter with no delay.
struct Gates {
  BitRows by_row;
  BitRows by_column;
};

// A step does no harm if the block that it enters is `clear`, or if the head has no other.
inline void open_gates(const BitRows& open, const BitRows& clear, Bits outside, Gates& gates) {
  BitRows blocks{};
  for (std::size_t row = 0; row < kRow; ++row) {
    const Bits both = clear[row] & clear[row + 1];
    const Bits starts = both & both >> 1U & kBlockStarts[row];
    blocks[row] = starts | starts << 1U | (outside & kOutside[row]);
  }
  for (std::size_t row = 1; row <= kRow; ++row) {
    gates.by_column[row] =
        (blocks[row] & kRunsDown) | (blocks[row - 1] & ~kRunsDown) | ~along_row(open, row);
    gates.by_row[row] =
        (blocks[row - 1] & kRunsDown) | (blocks[row] & ~kRunsDown) | ~along_column(open, row);
  }
}

inline int count_dry(const BitRows& targets, const BitRows& wet) {
  int dry = 0;
  for (std::size_t row = 1; row < kCriticSide; row += 2) {
    std::uint64_t wanted = 0;
    std::uint64_t reached = 0;
    std::memcpy(&wanted, &targets[row], sizeof wanted);
    std::memcpy(&reached, &wet[row], sizeof reached);
    dry += std::popcount(wanted & ~reached);
  }
  return dry;
}

SNAKEPIT_VECTORISED void flood_with_rings(const Timetable& snake, const Rows& free,
                                          const Rows& targets, Caution caution,
                                          FeatureList& features) {
  const int outside = outside_opens(snake);
  Rows open = free;
  Rows clear = free;
  Rows wet;
  Gates gates{};
  std::array<std::array<Bits, kRow>, kMostDelay> fronts;  // of the last steps, with no gates
  const std::array<Bits, kRow> none{};
  const auto slot = [](int time) { return static_cast<std::size_t>(time) % kMostDelay; };
  const auto tail_at = [&](int time) { return snake.body[static_cast<std::size_t>(time)]; };
  const int count = count_dry(targets.bits, wet.bits);
  wet.add(snake.head());
  int cleared = 0;
  features.add_flood_times(
      kRingSpans, count, [&](int time) __attribute__((always_inline)) {
        if (time < snake.length()) open.add(tail_at(time));
        if (time % kStepsBetweenLooks == 0) {
          const int soon = std::min(time + caution.grace + kStepsBetweenLooks, snake.length());
          for (; cleared < soon; ++cleared) clear.add(tail_at(cleared));
          open_gates(open.bits, clear.bits, outside <= soon ? ~0U : 0, gates);
        }
        const auto& delayed = time < caution.delay ? none : fronts[slot(time - caution.delay)];
        std::array<Bits, kRow> front{};
        std::array<Bits, kRow> entered{};
        for (std::size_t row = 1; row <= kRow; ++row) {
          const Bits level = along_row(wet.bits, row);
          const Bits upright = along_column(wet.bits, row);
          front[row - 1] = level | upright;
          entered[row - 1] =
              (level & gates.by_row[row]) | (upright & gates.by_column[row]) | delayed[row - 1];
        }
        for (std::size_t row = 1; row <= kRow; ++row)
          wet.bits[row] |= entered[row - 1] & open.bits[row];
        fronts[slot(time)] = front;
        return count_dry(targets.bits, wet.bits);
      });
}

}  // namespace

int outside_opens(const Timetable& snake) {
  int opens = 0;
  for (std::size_t at = 1; at <= kCriticSide; ++at) {
    opens = std::max<int>({opens, snake.opens[kRow + at], snake.opens[kCriticSide * kRow + at],
                           snake.opens[at * kRow + 1], snake.opens[at * kRow + kCriticSide]});
  }
  return opens;
}

Rows free_rows(const Timetable& snake) {
  Rows rows;
  for (const Spot spot : snake.body) rows.add(spot);
  for (std::size_t row = 1; row <= kCriticSide; ++row) rows.bits[row] ^= kWholeRow;
  return rows;
}

void add_ring_flood(const Timetable& snake, const Rows& free, const Rows& targets, Caution caution,
                    FeatureList& features) {
  flood_with_rings(snake, free, targets, caution, features);
}

}  // namespace snakepit::autopilot
