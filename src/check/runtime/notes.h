#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

// What the host and the runtime inside a checked build agree on.
namespace snakepit::checking {

// One byte there tells how much of eight bytes may be used. gcc writes those of the stack itself.
inline constexpr std::uintptr_t kShadowOffset = 0x1000'0000'0000;
// Before each global, so that a row before or after an array is not its neighbour's.
inline constexpr std::size_t kGapBytes = 1024;
inline constexpr std::size_t kHeapBytes = std::size_t{256} << 20U;
// What gcc's -ftrivial-auto-var-init=pattern fills a variable with.
inline constexpr unsigned char kUnsetByte = 0xFE;

enum class Kind : std::uint8_t {
  index,        // left: the index; name: the array's type; column: of the "["
  outside,      // left: bytes from the object's start; right: its size; name: empty on the heap
  container,    // an assertion of the C++ library
  freed,        // memory is used after free()
  bad_free,     // of what malloc() did not give, or for the second time
  null,         // pointer
  overflow,     // left `sign` right; name: the type
  division,     // by zero
  shift,        // right: by how much
  no_file,      // a null FILE
  unset_read,   // name: the variable, if known
  unset_use,    // the value is compared, printed or computed with
  near_unset,   // the same, of a value that is a little more or less
  stuck_scanf,  // name: the input that does not fit
  freopen,      // left: the descriptor; name: the file
  reached,      // left: the number of a place that the host has marked
};

struct Event {
  Kind kind;
  char sign;  // or 'w' for a write, or 'h' for the heap
  std::uint32_t column;
  std::int64_t left;
  std::int64_t right;
  std::array<char, 64> name;
  std::array<std::uint64_t, 10> frames;  // innermost first, then zeros
};

// The events of one move, each place once. A bot can forge them, but only its owner reads them.
struct Notes {
  unsigned char heap_fill;  // from the host
  std::uint32_t count;
  std::array<Event, 64> events;
};

}  // namespace snakepit::checking
