// Rewinding is written for x86-64. Elsewhere every bot falls back to the fresh runner.

#include "sandbox/runtime/runtime.h"

namespace snakepit::runtime {

void start_rewinding(void** /*restart*/, char* /*callers_stack*/) {
  mailbox->obstacle = Obstacle::host;
}

}  // namespace snakepit::runtime
