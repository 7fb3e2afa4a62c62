#pragma once

#include <span>

#include "arcade/autopilot/board.h"
#include "tui/solo/board_view.h"

namespace snakepit::tui {

// The autopilot's board and its planned path, with two lines left above it and one below. Where the
// terminal is too low for it, two rows share a line.
class FlightView {
 public:
  explicit FlightView(autopilot::Size size);

  void draw(Screen& screen, const autopilot::Board& board, std::span<const Heading> planned);

 private:
  void draw_glyphs(Screen& screen, const autopilot::Board& board, std::span<const Cell> path);
  void draw_half_blocks(Screen& screen, const autopilot::Board& board, std::span<const Cell> path);

  autopilot::Size size_;
  BoardView view_;
};

}  // namespace snakepit::tui
