#pragma once

// Until a move does anything unusual, its standard streams are served from shared memory, with no
// system call. Any trapped call that could tell the difference first puts the real ones in place.
namespace snakepit::runtime {

// The snapshot holds its value for the start of each move.
extern bool takes_shortcut __asm__("snakepit_takes_shortcut");

// For the rest of this move.
void leave_shortcut();

// A read, write or lseek. Negative if it has left the shortcut, and the call is yet to be made.
long try_shortcut(int descriptor, long argument, long count,
                  long number) __asm__("snakepit_try_shortcut");

}  // namespace snakepit::runtime
