#pragma once

// Compiles a function for AVX2 as well, and picks at start-up. The build lets no sum be fused or
// reordered, so that a game does not depend on the processor.
#if defined(__x86_64__) && defined(__GLIBC__) && __GNUC__ >= 12 && \
    !defined(__SANITIZE_THREAD__)  // it starts too late for the choosing
#define SNAKEPIT_VECTORISED __attribute__((target_clones("arch=x86-64-v3", "default")))
#else
#define SNAKEPIT_VECTORISED
#endif
