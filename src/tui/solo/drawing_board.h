#pragma once

#include <cstdint>
#include <deque>

#include "arcade/solo/map_edits.h"
#include "arcade/solo/sight.h"

namespace snakepit::tui {

// The editor's keys 0 to 8. The first seven are in the order of `solo::Thing`.
enum class Tool : std::uint8_t {
  eraser,
  wall,
  portal,
  barrier,
  food,
  heart,
  segment,
  snake,
  entity
};

// A map being edited, with the cursor, the tool in hand and what it has begun. It has no screen.
class DrawingBoard {
 public:
  enum class Stage : std::uint8_t { idle, linking, laying, aiming };

  explicit DrawingBoard(solo::Map map) : map_(std::move(map)), cursor_(map_.snake.body[0].cell) {}

  const solo::Map& map() const { return map_; }
  Cell cursor() const { return cursor_; }
  Tool tool() const { return tool_; }
  Stage stage() const { return stage_; }
  bool is_pen_down() const { return is_pen_down_; }
  // The chain being laid, or the entrance of the portal being linked.
  const std::vector<solo::Segment>& draft() const { return draft_; }
  solo::Glyph glyph_at(std::size_t index) const;

  void take(Tool tool);
  // Empty gives back the usual ones.
  void set_glyphs(std::u32string glyphs) {
    glyphs_[static_cast<std::size_t>(tool_)] = std::move(glyphs);
  }
  void cancel();

  solo::Refusal move(Heading heading);
  solo::Refusal use(bool both_ways = false);
  solo::Refusal toggle_pen();
  solo::Refusal change_hearts(int by);
  solo::Refusal undo();

 private:
  solo::Refusal extend_chain(Cell cell);
  // Keeps the change, and a way back, unless it is refused. A stroke has one way back.
  solo::Refusal edit(const std::function<solo::Refusal(solo::Map&)>& change);

  solo::Map map_;
  std::deque<solo::Map> history_;
  Cell cursor_;
  Tool tool_ = Tool::wall;
  std::array<std::u32string, 9> glyphs_;
  Stage stage_ = Stage::idle;
  std::vector<solo::Segment> draft_;
  bool is_pen_down_ = false;
  bool is_stroke_begun_ = false;  // the history's last map is from before this stroke
};

}  // namespace snakepit::tui
