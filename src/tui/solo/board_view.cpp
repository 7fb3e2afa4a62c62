#include "tui/solo/board_view.h"

#include <algorithm>
#include <string>

namespace snakepit::tui {
namespace {

using solo::Thing;

// Where a window of `shown` cells starts, having moved as little as keeps `focus` near its middle.
int scrolled(int start, int focus, int shown, int size) {
  const int margin = shown * 2 / 5;
  return std::clamp(std::clamp(start, focus + margin + 1 - shown, focus - margin), 0, size - shown);
}

}  // namespace

// Bold and reversed alone must tell the living things apart, for a terminal with no colour.
Style style_of(Thing thing) {
  switch (thing) {
    case Thing::floor: return {.ink = {240, 4}};
    case Thing::wall: return {.ink = {244, 7}, .reversed = true};
    case Thing::portal: return {.ink = {51, 6}, .bold = true};
    case Thing::barrier: return {.ink = {208, 5}};
    case Thing::food: return {.ink = {226, 3}, .bold = true};
    case Thing::heart: return {.ink = {196, 1}, .bold = true};
    case Thing::segment: return {.ink = {117, 6}};
    case Thing::entity: return {.ink = {170, 5}, .bold = true, .reversed = true};
    case Thing::body: return {.ink = {34, 2}, .reversed = true};
    case Thing::head: return {.ink = {118, 2}, .bold = true, .reversed = true};
  }
  return {};
}

void BoardView::arrange(const Screen& screen, Cell focus) {
  const int width = std::max(screen.columns() - 2, 2);
  const int height = std::max(screen.rows() - room_.top - room_.bottom - 2, 1);
  // Two columns make a cell square, and one is better than scrolling.
  cell_width_ = !has_wide_glyphs_ && size_.columns <= width && 2 * size_.columns > width ? 1 : 2;
  shown_ = {std::min(size_.rows, height), std::min(size_.columns, width / cell_width_)};
  corner_ = {scrolled(corner_.row, focus.row, shown_.rows, size_.rows),
             scrolled(corner_.column, focus.column, shown_.columns, size_.columns)};
  top_ = room_.top + 1 + (height - shown_.rows) / 2;
  left_ = 1 + (width - shown_.columns * cell_width_) / 2;
}

// Dots where the board wraps, lines where it ends, and arrows where more of it lies.
void BoardView::draw_frame(Screen& screen) const {
  constexpr Style kFrame{.ink = {67, 4}};
  const int width = shown_.columns * cell_width_;
  const bool wraps = edges_ == Edges::wrap;
  const char* side = wraps ? ":" : "|";
  const char level = wraps ? '.' : '-';
  const auto edge = [&](bool has_more, char arrow) {
    return "+" + std::string(static_cast<std::size_t>(width), has_more ? arrow : level) + "+";
  };
  screen.put(top_ - 1, left_ - 1, edge(corner_.row > 0, '^'), kFrame);
  screen.put(top_ + shown_.rows, left_ - 1, edge(corner_.row + shown_.rows < size_.rows, 'v'),
             kFrame);
  for (int row = top_; row < top_ + shown_.rows; ++row) {
    screen.put(row, left_ - 1, corner_.column > 0 ? "<" : side, kFrame);
    screen.put(row, left_ + width, corner_.column + shown_.columns < size_.columns ? ">" : side,
               kFrame);
  }
}

void BoardView::draw(Screen& screen, const solo::Sights& sights, Cell focus) {
  arrange(screen, focus);
  draw_frame(screen);
  for (int row = corner_.row; row < corner_.row + shown_.rows; ++row) {
    for (int column = corner_.column; column < corner_.column + shown_.columns; ++column) {
      const solo::Sight sight = sights({row, column});
      if (sight == solo::Sight()) continue;
      Style style = style_of(sight.thing);
      style.reversed = style.reversed || sight.glyph == ' ';
      // Without colour, walls and a snake in reverse would look alike.
      if (!screen.has_colour() && sight.thing == Thing::wall && sight.glyph != ' ') style = {};
      put(screen, {row, column}, sight.glyph, style);
    }
  }
}

bool BoardView::shows(Cell cell) const {
  return cell.row >= corner_.row && cell.row < corner_.row + shown_.rows &&
         cell.column >= corner_.column && cell.column < corner_.column + shown_.columns;
}

void BoardView::put(Screen& screen, Cell cell, solo::Glyph glyph, const Style& style) const {
  if (!shows(cell)) return;
  screen.put_letter(top_ + cell.row - corner_.row,
                    left_ + (cell.column - corner_.column) * cell_width_, glyph, cell_width_,
                    style);
}

void BoardView::put_pair(Screen& screen, Cell cell, solo::Glyph first, solo::Glyph second,
                         const Style& style) const {
  put(screen, cell, first, style);
  if (!shows(cell) || cell_width_ < 2) return;
  screen.put_letter(top_ + cell.row - corner_.row, left_ + (cell.column - corner_.column) * 2 + 1,
                    second, 1, style);
}

}  // namespace snakepit::tui
