#pragma once

#include <string_view>

// Puts a file into the program, and defines `std::string_view name()` to give its bytes.
#define SNAKEPIT_EMBED(name, path)                                                                 \
  extern "C" const char snakepit_##name##_begin[], snakepit_##name##_end[];                        \
  __asm__(".pushsection .rodata\nsnakepit_" #name "_begin:\n.incbin \"" path "\"\nsnakepit_" #name \
          "_end:\n.popsection");                                                                   \
  std::string_view name() {                                                                        \
    return {snakepit_##name##_begin, snakepit_##name##_end};                                       \
  }
