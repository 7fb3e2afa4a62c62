// What a bot takes to be new on each move: the game's time and its process ID.

#include <unistd.h>

#include <ctime>

#include "sandbox/runtime/runtime.h"
#include "sandbox/runtime/wrap.h"

namespace snakepit::runtime {

pid_t libc_getpid() ORIGINAL(getpid);

time_t game_time(time_t* result) WRAPS(time);
pid_t move_getpid() WRAPS(getpid);

time_t game_time(time_t* result) {
  if (result != nullptr) *result = mailbox->game_time;
  return mailbox->game_time;
}

// `srand(getpid())` in one long-lived process would repeat one move for the whole match.
pid_t move_getpid() {
  mailbox->obstacle = Obstacle::process_id;
  return libc_getpid();
}

}  // namespace snakepit::runtime
