#include "cli/similar/board_svg.h"

#include <nlohmann/json.hpp>

#include "course/plots.h"
#include "game/position.h"

namespace snakepit {
namespace {

// A cell is 10 wide, and these give its centre.
int centre_x(const Json& cell) {
  return 10 * cell[1].get<int>() + 5;
}

int centre_y(const Json& cell) {
  return 10 * cell[0].get<int>() + 5;
}

std::string layers_svg(const Json& scenery, int columns) {
  std::string svg;
  for (const Json& layer : scenery["board"]["layers"]) {
    if (layer["shape"] == "fade") continue;
    std::string path;
    for (const int cell : scenery["layers"][layer["name"].get<std::string>()])
      path += fmt::format("M{} {}h10v10h-10z", cell % columns * 10, cell / columns * 10);
    svg += fmt::format(R"(<path d="{}" fill="{}" opacity=".6"/>)", path,
                       markup_text(layer["colour"].get<std::string>()));
  }
  return svg;
}

std::string food_svg(const Json& item) {
  const auto food = static_cast<Food>(item[2].get<int>());
  const std::string sign = food == Food::growth   ? "+"
                           : food == Food::shield ? "S"
                           : food == Food::trap   ? "x"
                                                  : std::to_string(worth_of(food));
  return fmt::format(R"(<text x="{}" y="{}">{}</text>)", centre_x(item), centre_y(item) + 3, sign);
}

std::string snake_svg(const Json& snake, std::string_view colour) {
  if (snake["body"].empty()) return "";
  std::string points;
  for (const Json& cell : snake["body"])
    points += fmt::format("{},{} ", centre_x(cell), centre_y(cell));
  const Json& head = snake["body"][0];
  return fmt::format(
      R"(<polyline points="{0}" stroke="{1}"/><circle cx="{2}" cy="{3}" r="5" fill="{1}" stroke="{4}"/>)",
      points, colour, centre_x(head), centre_y(head),
      snake["shield_ticks"] != 0 ? "#e6a700" : "none");
}

std::string move_svg(const Json& head, Move move) {
  const int x = centre_x(head);
  const int y = centre_y(head);
  const std::string ring = fmt::format(
      R"(<circle cx="{}" cy="{}" r="22" fill="none" stroke="#d1242f" stroke-dasharray="2"/>)", x,
      y);
  if (move == Move::shield) {
    return ring +
           fmt::format(
               R"(<circle cx="{}" cy="{}" r="8" fill="none" stroke="#d1242f" stroke-width="3"/>)",
               x, y);
  }
  return ring +
         fmt::format(
             R"svg(<path d="M-16 0l10 -6v12z" fill="#d1242f" transform="translate({} {}) rotate({})"/>)svg",
             x, y, 90 * static_cast<int>(move));
}

}  // namespace

std::string odd_move_svg(const Json& odd_move, std::string_view label) {
  const Json& scenery = odd_move["scenery"];
  const int columns = scenery["board"]["columns"];
  const int rows = scenery["board"]["rows"];
  std::string svg = fmt::format(R"(<svg viewBox="0 0 {} {}" role="img" aria-label="{}">)",
                                10 * columns, 10 * rows, markup_text(label));
  svg += layers_svg(scenery, columns);
  for (const Json& item : odd_move["position"]["food"]) svg += food_svg(item);
  const Json& snakes = odd_move["position"]["snakes"];
  const Json& own = snakes[odd_move["seat"].get<std::size_t>()];
  for (const Json& snake : snakes) {
    if (&snake != &own) svg += snake_svg(snake, "#8c959f");
  }
  return svg + snake_svg(own, "#0969da") +
         move_svg(own["body"][0], static_cast<Move>(odd_move["move"].get<int>())) + "</svg>";
}

}  // namespace snakepit
