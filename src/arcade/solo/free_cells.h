#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/random.h"

namespace snakepit::solo {

// The cells that nothing covers, by index. Each operation takes constant time, however full it is.
class FreeCells {
 public:
  // A cell that is not `open` is covered for ever.
  explicit FreeCells(const std::vector<bool>& open) : covers_(open.size(), 1), slots_(open.size()) {
    for (std::size_t cell = 0; cell < open.size(); ++cell) {
      if (open[cell]) uncover(cell);
    }
  }

  void cover(std::size_t cell) {
    if (covers_[cell]++ > 0) return;
    free_[slots_[cell]] = free_.back();
    slots_[free_.back()] = slots_[cell];
    free_.pop_back();
  }

  void uncover(std::size_t cell) {
    if (--covers_[cell] > 0) return;
    slots_[cell] = static_cast<std::uint32_t>(free_.size());
    free_.push_back(static_cast<std::uint32_t>(cell));
  }

  std::optional<std::size_t> pick(Random& random) const {
    if (free_.empty()) return std::nullopt;
    return free_[random.below(free_.size())];
  }

 private:
  std::vector<std::uint32_t> covers_;
  std::vector<std::uint32_t> slots_;  // each free cell's place in `free_`
  std::vector<std::uint32_t> free_;
};

}  // namespace snakepit::solo
