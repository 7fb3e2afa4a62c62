#pragma once

#include <cstdint>

#include "arcade/solo/sight.h"
#include "tui/screen.h"

namespace snakepit::tui {

Style style_of(solo::Thing thing);

// A board in a frame, which scrolls where it is larger than the terminal.
class BoardView {
 public:
  struct Room {
    int top;     // the frame's first row
    int bottom;  // rows to leave under it
  };

  enum class Edges : std::uint8_t { wrap, kill };

  BoardView(solo::Torus size, bool has_wide_glyphs, Room room, Edges edges = Edges::wrap)
      : size_(size), has_wide_glyphs_(has_wide_glyphs), room_(room), edges_(edges) {}

  // `focus` is kept in view, and away from the edges.
  void draw(Screen& screen, const solo::Sights& sights, Cell focus);
  // On the board as it was last drawn.
  void put(Screen& screen, Cell cell, solo::Glyph glyph, const Style& style) const;
  // `second` shows only where a cell has two columns.
  void put_pair(Screen& screen, Cell cell, solo::Glyph first, solo::Glyph second,
                const Style& style) const;

  bool shows(Cell cell) const;
  int first_row() const { return top_ - 1; }
  int row_below() const { return top_ + shown_.rows + 1; }

 private:
  void arrange(const Screen& screen, Cell focus);
  void draw_frame(Screen& screen) const;

  solo::Torus size_;
  bool has_wide_glyphs_;
  Room room_;
  Edges edges_;
  int cell_width_ = 2;
  solo::Torus shown_;
  Cell corner_;  // the cell at the top left
  int top_ = 0;  // where that is on the screen
  int left_ = 0;
};

}  // namespace snakepit::tui
