#pragma once

#include <cstdint>

#include "debugger/runtime/notes.h"

// This runtime is linked into a bot that is stepped through. Like the usual one, it may use libc
// but not the C++ library.
namespace snakepit::tracing {

extern Notes* notes;
extern Frame* frames;  // the first stands for whatever calls `main`

// The bot's code lowers it at each return.
extern "C" Frame* snakepit_top_frame;

// Takes the snapshot, and ends the process.
[[noreturn]] void halt_at_step(Halt why);

}  // namespace snakepit::tracing
