#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

// What the host and the runtime inside a traced bot agree on.
namespace snakepit::tracing {

inline constexpr std::uint32_t kMaxLines = 20'000;
inline constexpr std::size_t kPageBytes = 4096;
inline constexpr std::size_t kMaxPages = 12'288;      // of a snapshot: 48 MB that are not all zero
inline constexpr std::size_t kMaxFrames = 4'200'000;  // more than the stack can hold
inline constexpr std::size_t kInnerFrames = 40;       // of a deep stack, only both ends are noted
inline constexpr std::size_t kOuterFrames = 10;

// A site is a place in the code that has a hook: its line, with these flags.
inline constexpr std::uint32_t kLineMask = 0xffff;
inline constexpr std::uint32_t kEntry = 1U << 16U;        // of a function
inline constexpr std::uint32_t kLoopHead = 1U << 17U;     // a jump leads back to it
inline constexpr std::uint32_t kStartOfLine = 1U << 18U;  // the line's first in this function

// A call of one of the bot's own functions.
struct Frame {
  std::uint64_t base;  // its frame pointer
  std::uint32_t address;
  std::uint32_t site;
  std::uint32_t round;  // the step on which the call, or this time round a loop, began
  std::uint32_t step;   // its latest, or 0
};

struct Line {
  std::uint32_t count;
  std::uint32_t step;  // its latest, or 0
  std::uint32_t round;
};

struct Block {
  std::uint64_t address;
  std::uint64_t bytes;
};

// The run stops before the first step from `step` on that is at most so deep, and on that line.
struct Goal {
  std::uint32_t step = 1;
  std::uint32_t depth = UINT32_MAX;
  std::uint32_t line = 0;  // 0 for any
};

enum class Halt : std::uint32_t { none, step, time_limit, crash };

// Shared memory. The bot can write anything here, so the host only shows it, within bounds.
struct Notes {
  // From the host.
  Goal goal;
  std::uint32_t step_limit;
  std::uint32_t watched_line;  // a build that watches for a mistake crashes at the first one here

  // From the runtime, as it goes.
  std::uint32_t steps;  // that have begun
  std::array<Line, kMaxLines + 1> lines;
  std::uint32_t used_stand_in;
  std::uint64_t allocation_count;
  std::array<Block, 4096> allocations;  // a ring of the latest

  // Once it has halted.
  Halt halt;
  std::uint32_t depth;
  std::array<Frame, kOuterFrames + kInnerFrames> frames;  // outermost first
  std::uint32_t region_count;
  std::array<Block, 16> regions;  // a page of these that is not listed is all zero
  std::uint32_t page_count;
  std::array<std::uint64_t, kMaxPages> page_addresses;
  std::array<std::array<char, kPageBytes>, kMaxPages> pages;
};

// What tracing adds to a bot's address space.
inline constexpr std::size_t kTracingBytes = sizeof(Notes) + kMaxFrames * sizeof(Frame);

}  // namespace snakepit::tracing
