#pragma once

#include <sys/syscall.h>

#include <array>
#include <cstdint>

// Once rewinding has started, a system call that could change the process raises SIGSYS, unless it
// is made through this gate.
namespace snakepit::runtime {

struct Call {
  long number;
  std::array<long, 6> arguments;

  // The result, or minus the error number. Leaves `errno` alone.
  long make() const;

  template <typename Value>
  Value* pointer(std::size_t index) const {
    return reinterpret_cast<Value*>(arguments[index]);
  }
};

inline long to_argument(long number) {
  return number;
}
inline long to_argument(const void* pointer) {
  return reinterpret_cast<long>(pointer);
}

template <typename... Arguments>
long call(long number, Arguments... arguments) {
  return Call{number, {to_argument(arguments)...}}.make();
}

// False if the kernel refuses the filter.
bool trap_calls_outside_gate();

}  // namespace snakepit::runtime
