#pragma once

#include <cstdint>

#include "check/runtime/notes.h"

// gcc's own sanitizer libraries need terabytes of address space, /proc and dynamic linking, none of
// which a bot has. So gcc instruments the code, and this answers its calls. Like the runtime of
// every bot, it may use libc but not the C++ library.
namespace snakepit::checking {

#define CALLED_AS(name) __asm__(#name)
#define CALLER reinterpret_cast<std::uintptr_t>(__builtin_return_address(0))

using Address = std::uintptr_t;

// Why memory may not be used. gcc has 0xF1 to 0xF3 around the variables of a frame.
enum Poison : unsigned char {
  frame_start = 0xF1,
  around_global = 0xF9,
  around_block = 0xFA,
  freed_block = 0xFD
};

struct Object {
  Address start = 0;
  std::size_t bytes = 0;
  const char* name = "";
};

// To be filled in. Null if `caller` has had one of this kind, or there is no room.
Event* note(Kind kind, Address caller);
void set_name(Event& event, const char* name, char end = '\0');
// Where going on would only ruin what the other checks see.
[[noreturn]] void end_move();
unsigned char heap_fill();

// Notes `value` if it is what a variable holds that was never set.
bool note_unset(std::int64_t value, Address caller);

void map_shadow(Address start, Address end);
// `usable` bytes from `start`, which is a multiple of 8, and the rest up to `end` not.
void set_shadow(Address start, std::size_t usable, Address end, Poison poison);
void check_range(const void* start, std::size_t bytes, bool is_write, Address caller);

bool is_on_heap(Address address);
Object block_near(Address address);

}  // namespace snakepit::checking
