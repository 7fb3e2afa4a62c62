#include "sandbox/shared_memory.h"

#include <fcntl.h>
#include <sys/mman.h>

#include "sandbox/pipe.h"

namespace snakepit {

SharedMemory::SharedMemory(std::size_t bytes) : file_(memory_file(MFD_ALLOW_SEALING)) {
  const std::string_view action = "share memory with a bot";
  checked(ftruncate(file_.get(), static_cast<off_t>(bytes)), action);
  // Or the bot could cut the file short under our mapping, and crash us.
  checked(fcntl(file_.get(), F_ADD_SEALS, F_SEAL_SHRINK | F_SEAL_GROW | F_SEAL_SEAL), action);
  void* shared = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_SHARED, file_.get(), 0);
  checked(shared == MAP_FAILED ? -1 : 0, action);
  bytes_ = {static_cast<char*>(shared), bytes};
}

SharedMemory::~SharedMemory() {
  munmap(bytes_.data(), bytes_.size());
}

}  // namespace snakepit
