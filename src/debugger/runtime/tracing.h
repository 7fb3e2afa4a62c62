#pragma once

#include "debugger/runtime/notes.h"

// This runtime is linked into a bot that is stepped through. Like the usual one, it may use libc
// but not the C++ library.
namespace snakepit::tracing {

extern Notes* notes;  // null until the first constructor

}  // namespace snakepit::tracing
