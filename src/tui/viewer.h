#pragma once

#include <string>
#include <vector>

#include "game/position.h"

namespace snakepit {

// One position of a match, with what led to it.
struct Frame {
  Position position;
  std::vector<std::string> events;  // deaths and faults on the tick before it
  std::vector<std::string> moves;   // by seat: its answer on that tick, and its time
  std::vector<std::string> logs;    // by seat: what it logged then
};

// A match to watch. It may still be being played.
class Film {
 public:
  virtual ~Film() = default;

  virtual std::string title() const = 0;
  virtual std::string name(Seat seat) const = 0;
  // Index 0 is the start. None past the end.
  virtual std::optional<Frame> frame(int index) = 0;
};

// Shows the match in the terminal until the user quits.
void watch(Film& film, Seat chosen, int first_index, bool paused);

}  // namespace snakepit
