#include "tui/solo/drawing_board.h"

#include <algorithm>
#include <utility>

namespace snakepit::tui {

using solo::Map;
using solo::Refusal;

solo::Glyph DrawingBoard::glyph_at(std::size_t index) const {
  constexpr std::array<std::u32string_view, 9> kUsual{U" ", U"X", U"O",  U"=", U"#",
                                                      U"+", U"a", U"@o", U"%"};
  const auto tool = static_cast<std::size_t>(tool_);
  const std::u32string_view glyphs = glyphs_[tool].empty() ? kUsual[tool] : glyphs_[tool];
  return glyphs[std::min(index, glyphs.size() - 1)];
}

void DrawingBoard::take(Tool tool) {
  cancel();
  tool_ = tool;
}

void DrawingBoard::cancel() {
  stage_ = Stage::idle;
  draft_.clear();
  is_pen_down_ = is_stroke_begun_ = false;
}

Refusal DrawingBoard::edit(const std::function<Refusal(Map&)>& change) {
  constexpr std::size_t kCellsOfHistory = 8'000'000;
  constexpr std::size_t kMostSteps = 1000;
  Map next = map_;
  if (Refusal refusal = change(next)) return refusal;
  if (next == map_) return std::nullopt;
  std::swap(map_, next);
  if (!std::exchange(is_stroke_begun_, is_pen_down_)) history_.push_back(std::move(next));
  if (history_.size() > std::min(kCellsOfHistory / map_.size.area(), kMostSteps))
    history_.pop_front();
  return std::nullopt;
}

Refusal DrawingBoard::undo() {
  cancel();
  if (history_.empty()) return Message{"There is nothing to undo.", "没有可以撤销的操作。"};
  map_ = std::move(history_.back());
  history_.pop_back();
  return std::nullopt;
}

Refusal DrawingBoard::extend_chain(Cell cell) {
  if (draft_.size() > 1 && draft_[draft_.size() - 2].cell == cell) {  // a step back
    draft_.pop_back();
  } else if (std::ranges::count(draft_, cell, &solo::Segment::cell) > 0) {
    return Message{"A chain cannot cross itself.", "身体不能与自己交叉。"};
  } else if (Refusal refusal = solo::check_segment(map_, cell, tool_ == Tool::snake)) {
    return refusal;
  } else {
    draft_.push_back({cell, glyph_at(draft_.size())});
  }
  cursor_ = cell;
  stage_ = Stage::laying;
  return std::nullopt;
}

Refusal DrawingBoard::move(Heading heading) {
  const Cell next = map_.size.next(cursor_, heading);
  if (stage_ == Stage::laying) return extend_chain(next);
  if (stage_ == Stage::aiming) {
    Refusal refusal = edit([&](Map& map) {
      return solo::place_chain(map, {draft_, heading}, tool_ == Tool::snake);
    });
    if (!refusal) cancel();
    return refusal;
  }
  cursor_ = next;
  return is_pen_down_ ? use() : std::nullopt;
}

Refusal DrawingBoard::use(bool both_ways) {
  if (stage_ == Stage::laying || stage_ == Stage::aiming) {
    stage_ = Stage::aiming;
    return std::nullopt;
  }
  if (tool_ >= Tool::snake) return extend_chain(cursor_);
  const solo::Glyph glyph = glyph_at(0);
  if (tool_ == Tool::portal && stage_ == Stage::idle) {
    draft_ = {{cursor_, glyph}};
    stage_ = Stage::linking;
    return std::nullopt;
  }
  if (tool_ == Tool::portal) {
    const Cell entrance = draft_[0].cell;
    cancel();
    return edit([&](Map& map) {
      const Refusal refusal = solo::link_portal(map, {entrance, cursor_}, glyph);
      return refusal || !both_ways ? refusal : solo::link_portal(map, {cursor_, entrance}, glyph);
    });
  }
  return edit([&](Map& map) {
    if (tool_ == Tool::eraser) return solo::erase(map, cursor_);
    if (tool_ <= Tool::barrier)
      return solo::paint(map, cursor_, {static_cast<solo::Block>(tool_), glyph});
    const int kind = static_cast<int>(tool_) - static_cast<int>(Tool::barrier);
    return solo::place_item(map, {cursor_, static_cast<solo::ItemKind>(kind), glyph});
  });
}

Refusal DrawingBoard::toggle_pen() {
  if (tool_ == Tool::portal || tool_ >= Tool::snake) {
    return Message{"This tool has no pen. Use Space.", "这个工具不能落笔，请用空格。"};
  }
  is_pen_down_ = !is_pen_down_;
  is_stroke_begun_ = false;
  return is_pen_down_ ? use() : std::nullopt;
}

Refusal DrawingBoard::change_hearts(int by) {
  return edit([&](Map& map) {
    map.hearts = std::clamp(map.hearts + by, 1, solo::kMaxHearts);
    return std::nullopt;
  });
}

}  // namespace snakepit::tui
