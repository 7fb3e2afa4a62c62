#pragma once

#include <cstdint>

#include "core/json.h"
#include "core/message.h"
#include "game/position.h"

// What a ruleset tells the viewers, which know only snakes and food.
namespace snakepit {

// A Message that can be a constant.
struct Label {
  std::string_view english;
  std::string_view chinese;

  Message message() const { return {std::string(english), std::string(chinese)}; }
};

// Cells that look alike, such as hazards.
struct Layer {
  // An area tints the ground, `fade` dims the food there, and a badge is worn by the head there.
  enum class Shape : std::uint8_t { area, fade, disc, box, badge };
  static constexpr std::array<std::string_view, 5> kShapeNames{"area", "fade", "disc", "box",
                                                               "badge"};

  std::string_view name;
  Label label;
  Shape shape;
  std::string_view colour;  // in CSS
  char glyph;
  // In a terminal, as numbers among its 256 colours and among its 8.
  std::array<short, 2> ink;
  std::vector<Cell> (*cells)(const Position&);
  std::optional<std::array<short, 2>>
      block{};  // where a cell is too small for the glyph, if not `ink`
};

// A figure that the standings show for each snake, such as its health.
struct Gauge {
  Label label{};
  int (*value)(const Position&, Seat) = nullptr;
};

struct Drawing {
  std::span<const Layer> layers{};           // the lowest first
  Gauge gauge{};                             // without one, the shields in stock
  Gauge terminal_gauge{};                    // where that shows another
  Json (*field)(const Position&) = nullptr;  // anything more, for the game's own part of the pages
  bool y_is_up = false;  // its players name a cell by x and y, from the bottom left
};

}  // namespace snakepit
