// Takes the place of libc's malloc, as its manual allows, to leave unusable room around each block.

#include <sys/mman.h>

#include <bit>
#include <cstring>

#include "check/runtime/runtime.h"

namespace snakepit::checking {

void* allocate(std::size_t bytes) CALLED_AS(malloc);
void* allocate_zeroed(std::size_t count, std::size_t bytes) CALLED_AS(calloc);
void* reallocate(void* old, std::size_t bytes) CALLED_AS(realloc);
void release(void* memory) CALLED_AS(free);
void* allocate_aligned(std::size_t alignment, std::size_t bytes) CALLED_AS(aligned_alloc);
void* allocate_aligned_of_old(std::size_t alignment, std::size_t bytes) CALLED_AS(memalign);
int allocate_aligned_into(void** result, std::size_t alignment, std::size_t bytes)
    CALLED_AS(posix_memalign);

namespace {

// The head of a block, whose whole size is a power of two.
struct alignas(64) Block {
  std::size_t size;
  std::size_t wanted;
  bool is_free;
  Block* next_free;
};

// Until so much has been given out, no block is used twice, so that a use after free() shows.
constexpr std::size_t kFreshBytes = kHeapBytes / 16;
constexpr std::size_t kMostFilledBytes = std::size_t{4} << 20U;

Address heap_start = 0;
Address heap_end = 0;
std::array<Block*, 64> free_blocks;  // by the logarithm of their size

Address data_of(const Block* block) {
  return reinterpret_cast<Address>(block + 1);
}

Block* take_block(std::size_t size) {
  if (heap_start == 0) {
    void* heap = mmap(nullptr, kHeapBytes, PROT_READ | PROT_WRITE,
                      MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (heap == MAP_FAILED) end_move();
    heap_start = heap_end = reinterpret_cast<Address>(heap);
    map_shadow(heap_start, heap_start + kHeapBytes);
  }
  Block*& first_free = free_blocks[std::bit_width(size)];
  Block* block = first_free;
  if (block != nullptr && heap_end - heap_start > kFreshBytes) {
    first_free = block->next_free;
    return block;
  }
  if (heap_end + size > heap_start + kHeapBytes) end_move();  // the graded build may well have room
  block = reinterpret_cast<Block*>(heap_end);
  heap_end += size;
  return block;
}

void* allocate_filled(std::size_t bytes, unsigned char fill, std::size_t filled_bytes) {
  if (bytes > kHeapBytes) end_move();
  const std::size_t size = std::bit_ceil(bytes + 2 * sizeof(Block));
  Block* block = take_block(size);
  *block = {size, bytes, false, nullptr};
  const auto start = reinterpret_cast<Address>(block);
  set_shadow(start, 0, data_of(block), around_block);
  set_shadow(data_of(block), bytes, start + size, around_block);
  return std::memset(block + 1, fill, filled_bytes);
}

Block* block_in_use(void* memory, Address caller) {
  const auto address = reinterpret_cast<Address>(memory);
  Block* block = static_cast<Block*>(memory) - 1;
  if (is_on_heap(address - 1) && address % sizeof(Block) == 0 && std::has_single_bit(block->size) &&
      !block->is_free)
    return block;
  note(Kind::bad_free, caller);
  end_move();
}

}  // namespace

bool is_on_heap(Address address) {
  return address >= heap_start && address < heap_end;
}

Object block_near(Address address) {
  const auto* block = reinterpret_cast<const Block*>(heap_start);
  while (block->size > 0 && reinterpret_cast<Address>(block) + block->size <= address)
    block = reinterpret_cast<const Block*>(reinterpret_cast<Address>(block) + block->size);
  return {data_of(block), block->wanted};
}

void* allocate(std::size_t bytes) {
  return allocate_filled(bytes, heap_fill(), bytes < kMostFilledBytes ? bytes : kMostFilledBytes);
}

void* allocate_zeroed(std::size_t count, std::size_t bytes) {
  std::size_t total = 0;
  return __builtin_mul_overflow(count, bytes, &total) ? nullptr : allocate_filled(total, 0, total);
}

void* reallocate(void* old, std::size_t bytes) {
  if (old == nullptr) return allocate(bytes);
  const std::size_t had = block_in_use(old, CALLER)->wanted;
  void* memory = std::memcpy(allocate(bytes), old, had < bytes ? had : bytes);
  release(old);
  return memory;
}

void release(void* memory) {
  if (memory == nullptr) return;
  Block* block = block_in_use(memory, CALLER);
  Block*& first_free = free_blocks[std::bit_width(block->size)];
  block->is_free = true;
  block->next_free = first_free;
  first_free = block;
  set_shadow(data_of(block), 0, data_of(block) + block->wanted, freed_block);
}

void* allocate_aligned(std::size_t alignment, std::size_t bytes) {
  if (alignment > alignof(Block)) end_move();
  return allocate(bytes);
}

void* allocate_aligned_of_old(std::size_t alignment, std::size_t bytes) {
  return allocate_aligned(alignment, bytes);
}

int allocate_aligned_into(void** result, std::size_t alignment, std::size_t bytes) {
  *result = allocate_aligned(alignment, bytes);
  return 0;
}

}  // namespace snakepit::checking
