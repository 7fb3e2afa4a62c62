// Counts refused allocations, so that the crash that follows one is reported as `memory`.

#include <sys/mman.h>

#include <cerrno>

#include "sandbox/runtime/runtime.h"
#include "sandbox/runtime/wrap.h"

namespace snakepit::runtime {

void* libc_malloc(std::size_t) ORIGINAL(malloc);
void* libc_calloc(std::size_t, std::size_t) ORIGINAL(calloc);
void* libc_realloc(void*, std::size_t) ORIGINAL(realloc);
void* libc_aligned_alloc(std::size_t, std::size_t) ORIGINAL(aligned_alloc);
int libc_posix_memalign(void**, std::size_t, std::size_t) ORIGINAL(posix_memalign);
void* libc_mmap(void*, std::size_t, int, int, int, off_t) ORIGINAL(mmap);

void* watched_malloc(std::size_t bytes) WRAPS(malloc);
void* watched_calloc(std::size_t count, std::size_t bytes) WRAPS(calloc);
void* watched_realloc(void* old, std::size_t bytes) WRAPS(realloc);
void* watched_aligned_alloc(std::size_t alignment, std::size_t bytes) WRAPS(aligned_alloc);
int watched_posix_memalign(void** result, std::size_t alignment, std::size_t bytes)
    WRAPS(posix_memalign);
void* watched_mmap(void* at, std::size_t bytes, int access, int flags, int file, off_t offset)
    WRAPS(mmap);

namespace {

template <typename Result>
Result noting(bool refused, Result result) {
  if (refused && mailbox != nullptr) ++mailbox->refused_allocations;
  return result;
}

void* noting_null(void* memory) {
  return noting(memory == nullptr, memory);
}

}  // namespace

void* watched_malloc(std::size_t bytes) {
  return noting_null(libc_malloc(bytes));
}

void* watched_calloc(std::size_t count, std::size_t bytes) {
  return noting_null(libc_calloc(count, bytes));
}

void* watched_realloc(void* old, std::size_t bytes) {
  void* memory = libc_realloc(old, bytes);
  return noting(memory == nullptr && bytes > 0, memory);
}

void* watched_aligned_alloc(std::size_t alignment, std::size_t bytes) {
  return noting_null(libc_aligned_alloc(alignment, bytes));
}

int watched_posix_memalign(void** result, std::size_t alignment, std::size_t bytes) {
  const int status = libc_posix_memalign(result, alignment, bytes);
  return noting(status == ENOMEM, status);
}

void* watched_mmap(void* at, std::size_t bytes, int access, int flags, int file, off_t offset) {
  void* memory = libc_mmap(at, bytes, access, flags, file, offset);
  return noting(memory == MAP_FAILED && errno == ENOMEM, memory);
}

}  // namespace snakepit::runtime
