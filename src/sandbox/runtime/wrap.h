#pragma once

// The linker's --wrap sends calls of `name` to the function marked WRAPS(name), which reaches
// libc's through the one marked ORIGINAL(name). The compiler's list of names is in wrapped.h.
#define WRAPS(name) __asm__("__wrap_" #name)
#define ORIGINAL(name) __asm__("__real_" #name)
