#include "tui/solo/flight_view.h"

namespace snakepit::tui {
namespace {

using solo::Thing;

constexpr BoardView::Room kRoomForFlight{2, 1};
constexpr Colour kPathColour{39, 6};
constexpr Colour kGroundColour{235, 0};

// Darker toward the tail, which shows what will open soon.
Colour body_colour(std::size_t index, std::size_t length) {
  constexpr auto kGreens = std::to_array<short>({46, 40, 34, 28, 22});
  return index == 0 ? Colour{231, 7} : Colour{kGreens[index * kGreens.size() / length], 2};
}

// Whether the segment before or after this one lies on that side.
bool is_joined(const std::deque<Cell>& body, std::size_t index, Heading side) {
  const Cell beside = neighbour(body[index], side);
  return beside == body[index - 1] || (index + 1 < body.size() && beside == body[index + 1]);
}

// The line that joins a segment to those before and after it.
char32_t joint(const std::deque<Cell>& body, std::size_t index, bool has_unicode) {
  std::size_t sides = 0;
  for (const Heading heading : kHeadings) {
    if (is_joined(body, index, heading)) sides |= 1U << static_cast<unsigned>(heading);
  }
  return (has_unicode ? U" ─│┘──└ │┐│ ┌" : U" -|+--+ |+| +")[sides];
}

}  // namespace

FlightView::FlightView(autopilot::Size size)
    : size_(size),
      view_({size.rows, size.columns}, false, kRoomForFlight, BoardView::Edges::kill) {}

void FlightView::draw(Screen& screen, const autopilot::Board& board,
                      std::span<const Heading> planned) {
  std::vector<Cell> path;
  for (Cell cell = board.head(); const Heading move : planned) {
    cell = neighbour(cell, move);
    if (size_.contains(cell) && !board.is_body(cell) && cell != board.food()) path.push_back(cell);
  }
  const int lines = screen.rows() - kRoomForFlight.top - kRoomForFlight.bottom;
  const bool fits_halved = size_.rows <= 2 * lines && size_.columns <= screen.columns();
  if (size_.rows + 2 > lines && fits_halved && screen.has_unicode() && screen.has_colour()) {
    draw_half_blocks(screen, board, path);
  } else {
    draw_glyphs(screen, board, path);
  }
}

void FlightView::draw_glyphs(Screen& screen, const autopilot::Board& board,
                             std::span<const Cell> path) {
  view_.draw(
      screen, [](Cell) { return solo::Sight(); }, board.head());
  for (const Cell cell : path) view_.put(screen, cell, '.', {.ink = kPathColour, .bold = true});
  const std::deque<Cell>& body = board.body();
  for (std::size_t index = 1; index < body.size(); ++index) {
    const bool goes_right = is_joined(body, index, Heading::right);
    const char32_t line = screen.has_unicode() ? U'─' : U'-';
    view_.put_pair(screen, body[index], joint(body, index, screen.has_unicode()),
                   goes_right ? line : U' ', {.ink = body_colour(index, body.size())});
  }
  view_.put(screen, board.head(), '@', style_of(Thing::head));
  view_.put(screen, board.food(), '*', style_of(Thing::food));
}

void FlightView::draw_half_blocks(Screen& screen, const autopilot::Board& board,
                                  std::span<const Cell> path) {
  std::vector<Colour> colours(static_cast<std::size_t>(size_.cells()), kGroundColour);
  for (const Cell cell : path) colours[size_.index_of(cell)] = kPathColour;
  for (std::size_t index = 0; const Cell cell : board.body()) {
    colours[size_.index_of(cell)] = body_colour(index++, board.body().size());
  }
  if (size_.contains(board.food()))
    colours[size_.index_of(board.food())] = style_of(Thing::food).ink;

  const int lines = (size_.rows + 1) / 2;
  const int top =
      kRoomForFlight.top + (screen.rows() - kRoomForFlight.top - kRoomForFlight.bottom - lines) / 2;
  const int left = (screen.columns() - size_.columns) / 2;
  for (int row = 0; row < size_.rows; row += 2) {
    for (int column = 0; column < size_.columns; ++column) {
      const Cell below(row + 1, column);
      screen.put(top + row / 2, left + column, "▀",
                 {.ink = colours[size_.index_of({row, column})],
                  .paper = size_.contains(below) ? colours[size_.index_of(below)] : Colour()});
    }
  }
}

}  // namespace snakepit::tui
