#pragma once

#include <sys/types.h>

// Code that runs between clone and exec shares our memory and has no sanitizer state of its own.
// It makes raw system calls and nothing else: libc's setuid, for one, would signal all our threads.
#define IN_CHILD __attribute__((no_sanitize("address", "thread", "undefined")))

namespace snakepit {

using ChildEntry = int (*)(void* argument);

// Runs `entry` in a new process on our own memory, and returns once that has exec'd or ended. This
// costs the same however large we are, unlike fork. All signals are blocked in it. Returns -1 on
// failure.
pid_t start_child(ChildEntry entry, void* argument, int extra_flags, int* pidfd = nullptr);

// Whether such a child starts and returns 0.
bool child_succeeds(ChildEntry entry, void* argument, int extra_flags = 0);

}  // namespace snakepit
