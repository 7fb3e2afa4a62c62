#include "core/claim.h"

#include <sys/file.h>

#include <chrono>
#include <thread>

namespace snakepit {

bool claim(const std::function<bool()>& attempt) {
  constexpr std::chrono::milliseconds kPause{25};
  constexpr int kMostPauses = 120;
  for (int pauses = 0; !attempt(); ++pauses) {
    if (pauses == kMostPauses) return false;
    std::this_thread::sleep_for(kPause);
  }
  return true;
}

bool claim_lock(const Descriptor& file) {
  return claim([&] { return flock(file.get(), LOCK_EX | LOCK_NB) == 0; });
}

}  // namespace snakepit
