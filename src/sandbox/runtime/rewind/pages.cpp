#include "sandbox/runtime/rewind/pages.h"

#include <sys/mman.h>
#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>

#include "sandbox/runtime/margins.h"
#include "sandbox/runtime/rewind/gate.h"
#include "sandbox/runtime/runtime.h"

namespace snakepit::runtime {

extern char data_start[] __asm__("__data_start");
extern char data_end[] __asm__("_edata");
extern char bss_end[] __asm__("_end");

namespace {

constexpr std::size_t kShallowStackBytes = 256 * kPage;
constexpr std::size_t kMaxCopiedDataPages = 16;
constexpr std::size_t kMaxSavedPages = 512;
constexpr std::size_t kAlwaysHotPages = 32;
constexpr std::size_t kManyHotPages = 1024;

bool is_zero(const char* page) {
  return page[0] == 0 && std::memcmp(page, page + 1, kPage - 1) == 0;
}

long count_faults() {
  rusage usage{};
  call(SYS_getrusage, long{RUSAGE_THREAD}, &usage);
  return usage.ru_minflt + usage.ru_majflt;
}

void discard(char* begin, const char* end) {
  if (begin < end) call(SYS_madvise, begin, end - begin, long{MADV_DONTNEED});
}

// libc has put its thread-local storage at the heap's start, which it does not tell.
char* find_heap_start(char* heap_end) {
  char* start = heap_end;
  std::uint8_t resident = 0;
  while (start > page_end(bss_end) && call(SYS_mincore, start - kPage, 1L, &resident) == 0) {
    start -= kPage;
  }
  return start;
}

bool eight_are_zero(const void* bytes) {
  std::uint64_t word = 0;
  std::memcpy(&word, bytes, sizeof word);
  return word == 0;
}

}  // namespace

std::size_t Pages::Range::pages() const {
  return begin < end ? static_cast<std::size_t>(end - begin) / kPage : 0;
}

template <typename Visit>
void Pages::for_each_saved_page(Visit visit) const {
  for (char* page = data_.begin; page < data_.end; page += kPage) {
    if (!big_data_.contains(page)) visit(page);
  }
  for (const Region& region : regions_) {
    for (std::size_t index = 0; index < region.pages(); ++index) {
      if (region.states[index] == State::saved) visit(region.begin + index * kPage);
    }
  }
}

void Pages::classify(Region& region, Range known_to_be_zero) {
  // One touch of a huge page would make 512 pages hot.
  call(SYS_madvise, region.begin, region.end - region.begin, long{MADV_NOHUGEPAGE});
  region.states = lasting<State>(region.pages() + 8);
  for (std::size_t index = 0; index < region.pages(); ++index) {
    const char* page = region.begin + index * kPage;
    if (!known_to_be_zero.contains(page) && !is_zero(page)) region.states[index] = State::saved;
  }
}

bool Pages::take_snapshot(char* callers_stack) {
  auto& [bss, heap, stack] = regions_;
  char* const heap_end = page_end(sbrk(0));
  data_ = {page_start(data_start), page_end(data_end)};
  big_data_ = {page_end(data_before_bot.end()), page_start(data_after_bot.begin())};
  if (big_data_.pages() <= kMaxCopiedDataPages) big_data_ = {};
  bss = {{data_.end, page_end(bss_end)}, nullptr};
  heap = {{find_heap_start(heap_end), heap_end}, nullptr};
  stack = {{stack_top - kShallowStackBytes, stack_top}, nullptr};
  rlimit stack_limit{};
  getrlimit(RLIMIT_STACK, &stack_limit);
  deep_stack_ = {stack_top - stack_limit.rlim_cur, stack.begin};
  if (!heap.contains(reinterpret_cast<char*>(&errno))) return false;

  *static_cast<volatile char*>(stack.begin) = 0;  // grows the stack's mapping to the whole region
  classify(bss, {page_end(bss_before_bot.begin()), page_start(bss_after_bot.end())});
  classify(heap, {});
  classify(stack, {stack.begin, page_start(callers_stack)});

  std::size_t count = 0;
  for_each_saved_page([&](char* /*page*/) { ++count; });
  if (count > kMaxSavedPages) return false;
  const std::size_t all_pages = bss.pages() + heap.pages() + stack.pages();
  hot_ = lasting<HotPage>(all_pages);
  resident_ = lasting<std::uint8_t>(all_pages + 8);
  saved_ = lasting<SavedPage>(count);
  char* copy = lasting<char>(count * kPage);
  for_each_saved_page([&](char* page) {
    char* begin = page == page_start(callers_stack) ? callers_stack : page;
    char* end = page + kPage;
    while (begin < end && *begin == 0) ++begin;
    while (begin < end && end[-1] == 0) --end;
    saved_[saved_count_++] = {page, {begin, end}, copy};
    std::memcpy(copy, begin, static_cast<std::size_t>(end - begin));
    copy += end - begin;
  });
  return true;
}

void Pages::zero_hot_pages() {
  const std::size_t count = hot_count_;
  const int idle_moves_to_cool = count > kManyHotPages ? 2 : 8;  // looking at many costs too
  hot_count_ = 0;
  Range cooled{};
  for (std::size_t index = 0; index < count; ++index) {
    HotPage page = hot_[index];
    if (!is_zero(page.address)) {
      std::memset(page.address, 0, kPage);
      page.idle_moves = 0;
    } else if (count > kAlwaysHotPages && ++page.idle_moves >= idle_moves_to_cool) {
      *page.state = State::cold;
      if (page.address != cooled.end) {
        discard(cooled.begin, cooled.end);
        cooled.begin = page.address;
      }
      // NOLINTNEXTLINE(clang-analyzer-core.NullPointerArithm): no page is at address 0
      cooled.end = page.address + kPage;
      continue;
    }
    hot_[hot_count_++] = page;
  }
  discard(cooled.begin, cooled.end);
}

// Discards the cold pages as well, because one that was touched and then swapped out is not
// resident.
void Pages::adopt_touched_pages(const Region& region) {
  const std::size_t count = region.pages();
  if (call(SYS_mincore, region.begin, region.end - region.begin, resident_) != 0) {
    std::memset(resident_, 0, count);
  }
  char* cold_from = region.begin;
  for (std::size_t index = 0; index < count; ++index) {
    if (eight_are_zero(resident_ + index) && eight_are_zero(region.states + index)) {
      index += 7;
      continue;
    }
    char* const page = region.begin + index * kPage;
    State& state = region.states[index];
    if (state == State::cold) {
      if ((resident_[index] & 1U) == 0) continue;
      if (!is_zero(page)) std::memset(page, 0, kPage);
      state = State::hot;
      hot_[hot_count_++] = {page, &state, 0};
    }
    discard(cold_from, page);
    cold_from = page + kPage;
  }
  discard(cold_from, region.end);
}

void Pages::rewind() {
  for (std::size_t index = 0; index < saved_count_; ++index) {
    const auto& [page, filled, copy] = saved_[index];
    std::memset(page, 0, static_cast<std::size_t>(filled.begin - page));
    std::memcpy(filled.begin, copy, static_cast<std::size_t>(filled.end - filled.begin));
    std::memset(filled.end, 0, static_cast<std::size_t>(page + kPage - filled.end));
  }
  zero_hot_pages();
  if (count_faults() == faults_) return;
  for (const Region& region : regions_) adopt_touched_pages(region);
  discard(big_data_.begin, big_data_.end);
  call(SYS_munmap, deep_stack_.begin, deep_stack_.end - deep_stack_.begin);
  faults_ = count_faults();
}

}  // namespace snakepit::runtime
