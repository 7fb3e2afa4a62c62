// Answers gcc's address sanitizer, which calls before each read and write through a pointer.

#include <sys/mman.h>

#include <cstdlib>
#include <cstring>

#include "check/runtime/runtime.h"

namespace snakepit::checking {

// As gcc describes one.
struct Global {
  Address start;
  std::size_t bytes;
  std::size_t bytes_with_margin;
  const char* name;
  std::array<Address, 4> unused;
};

extern const char program_start CALLED_AS(__executable_start);
extern const char program_end CALLED_AS(_end);
[[gnu::weak]] extern const Address first_gap CALLED_AS(__start_snakepit_gaps);
[[gnu::weak]] extern const Address gaps_end CALLED_AS(__stop_snakepit_gaps);

void add_globals(const Global* list, std::size_t count) CALLED_AS(__asan_register_globals);
void leave_frames() CALLED_AS(__asan_handle_no_return);
void drop_globals() CALLED_AS(__asan_unregister_globals);
void before_constructors() CALLED_AS(__asan_before_dynamic_init);
void after_constructors() CALLED_AS(__asan_after_dynamic_init);
void read_many(const void* start, std::size_t bytes) CALLED_AS(__asan_loadN_noabort);
void write_many(const void* start, std::size_t bytes) CALLED_AS(__asan_storeN_noabort);

namespace {

constexpr Address kPageBytes = 0x10000;  // the largest of any processor
constexpr Address kStackBytes = Address{65} << 20U;
constexpr Address kNullBytes = 0x10000;

Address stack_end = 0;
const Global* globals = nullptr;
std::size_t global_count = 0;

unsigned char* shadow_of(Address address) {
  return reinterpret_cast<unsigned char*>(address / 8 + kShadowOffset);
}

bool is_on_stack(Address address) {
  return stack_end - address <= kStackBytes;
}

bool is_global(Address address) {
  return address >= reinterpret_cast<Address>(&program_start) &&
         address < reinterpret_cast<Address>(&program_end);
}

void prepare_shadow() {
  stack_end = reinterpret_cast<Address>(__builtin_frame_address(0)) + kPageBytes / 16;
  map_shadow(stack_end - kStackBytes, stack_end);
  map_shadow(reinterpret_cast<Address>(&program_start), reinterpret_cast<Address>(&program_end));
  for (const Address* gap = &first_gap; gap < &gaps_end; ++gap)
    set_shadow(*gap, 0, *gap + kGapBytes, around_global);
}

[[gnu::used, gnu::section(".preinit_array")]] void (*const kPrepareShadow)() = prepare_shadow;

void keep_nearer(Object& best, const Object& other, Address address) {
  const auto distance = [&](const Object& object) {
    const Address end = object.start + object.bytes;
    return address < object.start ? object.start - address : address < end ? 0 : address - end;
  };
  if (distance(other) < distance(best)) best = other;
}

// A frame starts with a mark and a text: a count, then "OFFSET BYTES LENGTH NAME:LINE" for each
// variable.
Object local_near(Address address) {
  constexpr Address kFrameMark = 0x41B58AB3;
  Address frame = address / 8 * 8;
  const auto lowest = reinterpret_cast<Address>(__builtin_frame_address(0));
  while (frame > lowest &&
         (*shadow_of(frame) != frame_start || *reinterpret_cast<Address*>(frame) != kFrameMark))
    frame -= 8;
  Object best;
  if (frame <= lowest) return best;
  char* text = reinterpret_cast<char**>(frame)[1];
  for (unsigned long count = std::strtoul(text, &text, 10); count > 0; --count) {
    Object local{frame + std::strtoul(text, &text, 10), std::strtoul(text, &text, 10)};
    const unsigned long length = std::strtoul(text, &text, 10);
    local.name = ++text;
    text += length;
    keep_nearer(best, local, address);
  }
  return best;
}

Object object_near(Address address) {
  if (is_on_heap(address)) return block_near(address);
  if (is_on_stack(address)) return local_near(address);
  Object best;
  for (const Global* each = globals; each < globals + global_count; ++each) {
    if (each->name[0] != '*') keep_nearer(best, {each->start, each->bytes, each->name}, address);
  }
  return best;
}

[[gnu::noinline]] void note_poisoned(Address address, bool is_write, Address caller) {
  if (Event* event =
          note(*shadow_of(address) == freed_block ? Kind::freed : Kind::outside, caller)) {
    const Object object = object_near(address);
    event->sign = is_write ? 'w' : 'r';
    event->left = static_cast<std::int64_t>(address - object.start);
    event->right = static_cast<std::int64_t>(object.bytes);
    set_name(*event, object.name, ':');
  }
  if (is_write) end_move();
}

[[gnu::noinline]] void check_stray(Address address, Address caller) {
  if (address < kNullBytes) note(Kind::null, caller);
  if (address >> 32U == 0xFEFE'FEFE) note(Kind::unset_use, caller);
}

// Whether it is memory that we know, and may be used.
[[gnu::always_inline]] inline bool check_byte(Address address, bool is_write, Address caller) {
  if (!is_on_stack(address) && !is_global(address) && !is_on_heap(address)) {
    check_stray(address, caller);
    return false;
  }
  const auto usable = static_cast<signed char>(*shadow_of(address));
  if (usable == 0 || static_cast<int>(address % 8) < usable) return true;
  note_poisoned(address, is_write, caller);
  return false;
}

[[gnu::noinline]] void note_unset_read(Address address, Address caller) {
  if (Event* event = note(Kind::unset_read, caller)) {
    const Object object = object_near(address);
    event->sign = is_on_heap(address) ? 'h' : 's';
    if (address - object.start < object.bytes) set_name(*event, object.name, ':');
  }
}

template <std::size_t Bytes>
[[gnu::always_inline]] inline void check_access(Address address, bool is_write, Address caller) {
  if (!check_byte(address, is_write, caller) ||
      !check_byte(address + Bytes - 1, is_write, caller) || is_write)
    return;
  const auto* bytes = reinterpret_cast<const unsigned char*>(address);
  for (std::size_t index = 0; index < Bytes; ++index) {
    if (bytes[index] != kUnsetByte) return;
  }
  if (!is_global(address)) note_unset_read(address, caller);
}

}  // namespace

void map_shadow(Address start, Address end) {
  const Address first = reinterpret_cast<Address>(shadow_of(start)) / kPageBytes * kPageBytes;
  // The shadows of the stack and the heap may share a page, which holds nothing yet.
  if (mmap(reinterpret_cast<void*>(first), reinterpret_cast<Address>(shadow_of(end)) + 1 - first,
           PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE | MAP_FIXED, -1,
           0) == MAP_FAILED)
    end_move();
}

void set_shadow(Address start, std::size_t usable, Address end, Poison poison) {
  unsigned char* next = shadow_of(start) + usable / 8;
  std::memset(shadow_of(start), 0, usable / 8);
  if (usable % 8 != 0) *next++ = static_cast<unsigned char>(usable % 8);
  if (next < shadow_of(end + 7))
    std::memset(next, poison, static_cast<std::size_t>(shadow_of(end + 7) - next));
}

void check_range(const void* start, std::size_t bytes, bool is_write, Address caller) {
  const auto first = reinterpret_cast<Address>(start);
  for (std::size_t offset = 0; offset < bytes; offset += 8) {
    if (!check_byte(first + offset, is_write, caller)) return;
  }
  if (bytes > 0) check_byte(first + bytes - 1, is_write, caller);
}

void add_globals(const Global* list, std::size_t count) {
  globals = list;
  global_count = count;
  for (const Global* each = list; each < list + count; ++each) {
    const std::size_t whole = each->bytes / 8 * 8;  // a huge array then costs nothing
    set_shadow(each->start + whole, each->bytes - whole, each->start + each->bytes_with_margin,
               around_global);
  }
}

// Before exit(), longjmp() or a throw, after which frames do not clear their own margins.
void leave_frames() {
  const Address here = reinterpret_cast<Address>(__builtin_frame_address(0)) / 8 * 8;
  if (is_on_stack(here)) set_shadow(here, (stack_end - here) / 8 * 8, here, frame_start);
}

void drop_globals() {}
void before_constructors() {}
void after_constructors() {}

void read_many(const void* start, std::size_t bytes) {
  check_range(start, bytes, false, CALLER);
}

void write_many(const void* start, std::size_t bytes) {
  check_range(start, bytes, true, CALLER);
}

#define ANSWER_ACCESSES_OF(bytes)                                               \
  void read_##bytes(Address address) CALLED_AS(__asan_load##bytes##_noabort);   \
  void write_##bytes(Address address) CALLED_AS(__asan_store##bytes##_noabort); \
  void read_##bytes(Address address) {                                          \
    check_access<bytes>(address, false, CALLER);                                \
  }                                                                             \
  void write_##bytes(Address address) {                                         \
    check_access<bytes>(address, true, CALLER);                                 \
  }

ANSWER_ACCESSES_OF(1)
ANSWER_ACCESSES_OF(2)
ANSWER_ACCESSES_OF(4)
ANSWER_ACCESSES_OF(8)
ANSWER_ACCESSES_OF(16)

}  // namespace snakepit::checking
