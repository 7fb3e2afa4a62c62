#pragma once

#include <cstdint>

#include "arcade/autopilot/timetable.h"

namespace snakepit::autopilot {

// Spreads from the head over a bitboard, one step at a time, as the body's cells open. It may wait
// anywhere, so it tells the earliest time at which the head could be in each cell.
class Flood {
 public:
  Flood(const Town& town, const Roads& roads);

  void start(const Timetable& snake);
  // Takes a step. Returns how many of the cells that were free at the start are still dry.
  int spread();

  using Word = std::uint64_t;

 private:
  const Timetable* snake_ = nullptr;
  std::size_t words_;
  std::size_t margin_;  // words of zeros on either side of `wet_` and `next_`
  unsigned stride_;
  std::size_t time_ = 0;
  std::vector<Word> entered_by_;  // for each heading, the cells that a step that way may enter
  std::vector<Word> board_;
  std::vector<Word> free_;
  std::vector<Word> open_;
  std::vector<Word> wet_;
  std::vector<Word> next_;
};

}  // namespace snakepit::autopilot
