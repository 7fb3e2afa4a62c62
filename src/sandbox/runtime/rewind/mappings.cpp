#include "sandbox/runtime/rewind/mappings.h"

#include <sys/mman.h>

#include "sandbox/runtime/runtime.h"

namespace snakepit::runtime {
namespace {

long whole_pages(long bytes) {
  constexpr long kSize = kPage;
  return (bytes + kSize - 1) / kSize * kSize;
}

}  // namespace

void Mappings::take_snapshot() {
  heap_end_ = call(SYS_brk, 0L);
}

Mappings::Range* Mappings::find(long begin, long bytes) {
  for (std::size_t index = count_; index > 0; --index) {
    Range& range = ranges_[index - 1];
    if (begin >= range.begin && begin + bytes <= range.end) return &range;
  }
  return nullptr;
}

void Mappings::add(long begin, long bytes) {
  if (count_ == ranges_.size()) {
    mailbox->obstacle = Obstacle::mappings;
  } else {
    ranges_[count_++] = {begin, begin + whole_pages(bytes)};
  }
}

long Mappings::make(const Call& request) {
  const long result = request.make();
  const long address = request.arguments[0];
  const long bytes = request.arguments[1];
  if (result < 0) return result;
  if (request.number == SYS_brk) {
    heap_moved_ = true;
  } else if (request.number == SYS_mmap && (request.arguments[3] & MAP_FIXED) == 0) {
    add(result, bytes);
  } else if (Range* own = find(address, bytes)) {
    // A range that went only in part stays listed: unmapping a hole again does no harm.
    const bool gone = request.number == SYS_munmap || request.number == SYS_mremap;
    if (gone && own->begin == address && own->end == address + whole_pages(bytes)) {
      *own = ranges_[--count_];
    }
    if (request.number == SYS_mremap) {
      add(result, request.arguments[2]);
      if ((request.arguments[3] & ~long{MREMAP_MAYMOVE}) != 0)
        mailbox->obstacle = Obstacle::mappings;
    }
  } else {
    mailbox->obstacle = Obstacle::mappings;
  }
  return result;
}

void Mappings::rewind() {
  for (; count_ > 0; --count_) {
    const Range& range = ranges_[count_ - 1];
    call(SYS_munmap, range.begin, range.end - range.begin);
  }
  if (heap_moved_ && call(SYS_brk, heap_end_) != heap_end_) mailbox->obstacle = Obstacle::mappings;
  heap_moved_ = false;
}

}  // namespace snakepit::runtime
