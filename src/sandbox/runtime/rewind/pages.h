#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace snakepit::runtime {

// Puts back the process's data, bss, first heap and stack, at a cost that follows the pages
// touched.
//
// A page is in one of three states. A saved page held something at the snapshot, and is copied back
// on every rewind. A hot page was zero and has been touched lately: it stays mapped and is zeroed
// in place, which is far cheaper than a fault. A cold page is not mapped. Touching one faults, so
// while the process's count of faults stands still, no cold page needs a look.
class Pages {
 public:
  // False if the process's memory is not laid out as expected.
  bool take_snapshot(char* callers_stack);
  void rewind();

 private:
  enum class State : std::uint8_t { cold, hot, saved };

  struct Range {
    char* begin;
    char* end;

    std::size_t pages() const;
    bool contains(const char* address) const { return address >= begin && address < end; }
  };

  struct Region : Range {
    State* states;
  };

  struct SavedPage {
    char* address;
    Range filled;  // the rest is zero, which takes no reading to put back
    const char* copy;
  };
  struct HotPage {
    char* address;
    State* state;
    int idle_moves;
  };

  template <typename Visit>
  void for_each_saved_page(Visit visit) const;
  static void classify(Region& region, Range known_to_be_zero);
  void zero_hot_pages();
  void adopt_touched_pages(const Region& region);

  Range data_;
  Range big_data_;                 // the bot's own, if too large to copy: the file gives it back
  std::array<Region, 3> regions_;  // bss, heap, stack
  Range deep_stack_;               // unmapped on a rewind, since it counts against the memory limit

  SavedPage* saved_;
  std::size_t saved_count_;
  HotPage* hot_;
  std::size_t hot_count_;
  std::uint8_t* resident_;
  long faults_;
};

}  // namespace snakepit::runtime
