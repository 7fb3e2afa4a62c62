#pragma once

#include <cstdint>

#include "arcade/autopilot/timetable.h"

namespace snakepit::autopilot {

// Spreads from the head, one step at a time, as the body's cells open. It may wait anywhere, so it
// tells the earliest time at which the head could be in each cell. A broad front moves as a
// bitboard. What is left then is a trickle behind the tail, which is quicker cell by cell.
class Flood {
 public:
  Flood(const Town& town, const Roads& roads);

  void start(const Timetable& snake);
  // Takes a step. Returns how many of the cells that were free at the start are still dry.
  int spread();

  using Word = std::uint64_t;

 private:
  void sweep();
  void start_trickle();
  void trickle();

  const Roads& roads_;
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
  int dry_ = 0;
  int cells_;
  bool is_trickle_ = false;
  std::vector<Spot> reached_;  // in order; the front is from `front_` to `end_`
  std::size_t front_ = 0;
  std::size_t end_ = 0;
};

}  // namespace snakepit::autopilot
