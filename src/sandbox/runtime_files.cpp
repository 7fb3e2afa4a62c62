#include "sandbox/runtime_files.h"

#define EMBED(name, path)                                                        \
  extern "C" const char name##_begin[], name##_end[];                            \
  __asm__(".pushsection .rodata\n" #name "_begin:\n.incbin \"" path "\"\n" #name \
          "_end:\n.popsection")

EMBED(snakepit_runtime, RUNTIME_ARCHIVE);
EMBED(snakepit_runtime_last, RUNTIME_END_ARCHIVE);

namespace snakepit {

std::string_view runtime_archive() {
  return {snakepit_runtime_begin, snakepit_runtime_end};
}

std::string_view runtime_end_archive() {
  return {snakepit_runtime_last_begin, snakepit_runtime_last_end};
}

}  // namespace snakepit
