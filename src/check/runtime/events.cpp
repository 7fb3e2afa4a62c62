// Leaves what the checks find where the host reads it.

#include <sys/mman.h>
#include <unistd.h>
#include <unwind.h>

#include "check/runtime/runtime.h"
#include "sandbox/runtime/mailbox.h"

namespace snakepit::checking {

void reached(int place) CALLED_AS(snakepit_reached);

namespace {

Notes* notes = nullptr;
std::array<Address, std::tuple_size_v<decltype(Notes::events)>> callers;

void open_notes() {
  void* shared = mmap(nullptr, sizeof(Notes), PROT_READ | PROT_WRITE, MAP_SHARED,
                      runtime::kNotesDescriptor, 0);
  if (shared == MAP_FAILED) end_move();
  notes = static_cast<Notes*>(shared);
  close(runtime::kNotesDescriptor);
}

[[gnu::used, gnu::section(".preinit_array")]] void (*const kOpenNotes)() = open_notes;

struct Walk {
  Event& event;
  Address caller;
  std::size_t count = 0;
};

_Unwind_Reason_Code add_frame(_Unwind_Context* frame, void* argument) {
  Walk& walk = *static_cast<Walk*>(argument);
  const Address address = _Unwind_GetIP(frame);
  // A return address may already belong to the next line.
  if (walk.count > 0 || address == walk.caller) walk.event.frames[walk.count++] = address - 1;
  return walk.count < walk.event.frames.size() ? _URC_NO_REASON : _URC_END_OF_STACK;
}

}  // namespace

Event* note(Kind kind, Address caller) {
  if (notes == nullptr || notes->count >= callers.size()) return nullptr;
  for (std::size_t index = 0; index < notes->count; ++index) {
    if (callers[index] == caller && notes->events[index].kind == kind) return nullptr;
  }
  callers[notes->count] = caller;
  Event& event = notes->events[notes->count++];
  event.kind = kind;
  Walk walk{event, caller};
  _Unwind_Backtrace(add_frame, &walk);
  return &event;
}

void set_name(Event& event, const char* name, char end) {
  for (std::size_t index = 0;
       index + 1 < event.name.size() && name[index] != '\0' && name[index] != end; ++index)
    event.name[index] = name[index];
}

void end_move() {
  _exit(0);
}

unsigned char heap_fill() {
  return notes != nullptr ? notes->heap_fill : 0;
}

void reached(int place) {
  if (Event* event = note(Kind::reached, CALLER)) event->left = place;
}

}  // namespace snakepit::checking
