#include "tui/board_picture.h"

#include <algorithm>
#include <string>

#include "game/ruleset.h"

namespace snakepit {
namespace {

constexpr Colour kBlack{16, 0};
constexpr Colour kWhite{231, 7};
constexpr Colour kBean{229, 3};
constexpr Colour kGrowth{46, 2};
constexpr Colour kShield{51, 6};
constexpr Colour kDeath{196, 1};

constexpr Colour kFrame{244, -1};

// How one cell looks: as a character, or where cells are half a character, as a colour.
struct Look {
  char glyph = ' ';
  Style style{};
  Colour block = kBlack;
};

Look look_of(Food food) {
  if (food == Food::none) return {};
  if (food == Food::growth) return {'+', {.ink = kGrowth, .bold = true}, {22, 2}};
  if (food == Food::trap) return {'!', {.ink = kDeath, .bold = true}, {160, 1}};
  if (food == Food::shield) return {'$', {.ink = kShield, .bold = true}, {30, 6}};
  const int worth = worth_of(food);
  const auto grey = static_cast<short>(238 + std::min(worth, 10));
  return {
      worth < 10 ? static_cast<char>('0' + worth) : '*', {.ink = {178, kBean.basic}}, {grey, 7}};
}

// Badges are for after the snakes, and all other layers for before.
void add_layers(const Position& position, bool badges, Board<Look>& looks) {
  for (const Layer& layer : position.ruleset->drawing.layers) {
    if ((layer.shape == Layer::Shape::badge) != badges) continue;
    const Colour ink{layer.ink[0], layer.ink[1]};
    const Colour block = layer.block ? Colour{(*layer.block)[0], (*layer.block)[1]} : ink;
    for (const Cell cell : layer.cells(position)) {
      Look& look = looks[cell];
      switch (layer.shape) {
        case Layer::Shape::area:
          if (position.food[cell] == Food::none) look = {layer.glyph, {.ink = ink}, block};
          break;
        case Layer::Shape::fade:
          look = {look.glyph, {.ink = ink, .underlined = true}, block};
          break;
        case Layer::Shape::disc: look = {layer.glyph, {.ink = ink, .bold = true}, block}; break;
        default: look = {layer.glyph, {.ink = kBlack, .paper = ink, .bold = true}, block};
      }
    }
  }
}

Board<Look> looks_of(const Position& position, Seat chosen) {
  const BoardSize board = position.board();
  Board<Look> looks(board);
  std::ranges::transform(position.food, looks.begin(), look_of);
  add_layers(position, false, looks);
  for (Seat seat = 0; seat < position.snakes.size(); ++seat) {
    const Colour colour = colour_of(seat, chosen);
    for (const Cell cell : position.snakes[seat].body) {
      looks[cell] = {letter_of(seat), {.ink = kBlack, .paper = colour}, colour};
    }
  }
  for (Seat seat = 0; seat < position.snakes.size(); ++seat) {
    const Snake& snake = position.snakes[seat];
    if (snake.alive()) {
      const Colour colour = snake.shielded() ? kShield : kWhite;
      const char arrow = std::string_view("<^>v")[static_cast<std::size_t>(snake.heading)];
      looks[snake.head()] = {
          snake.shielded() ? '@' : arrow, {.ink = kBlack, .paper = colour, .bold = true}, colour};
    } else if (snake.death && snake.death->tick == position.tick) {
      const Cell cell(std::clamp<int>(snake.death->cell.row, 0, board.rows - 1),
                      std::clamp<int>(snake.death->cell.column, 0, board.columns - 1));
      looks[cell] = {'X', {.ink = kWhite, .paper = kDeath, .bold = true}, kDeath};
    }
  }
  add_layers(position, true, looks);
  return looks;
}

// An edge beyond which the board goes on is dotted.
void draw_frame(Screen& screen, int top, Extent inside, bool more_above, bool more_below) {
  const auto edge = [&](bool dotted) {
    return "+" + std::string(static_cast<std::size_t>(inside.columns), dotted ? '.' : '-') + "+";
  };
  screen.put(top, 0, edge(more_above), {kFrame});
  screen.put(top + inside.rows + 1, 0, edge(more_below), {kFrame});
  for (int row = top + 1; row <= top + inside.rows; ++row) {
    screen.put(row, 0, "|", {kFrame});
    screen.put(row, inside.columns + 1, "|", {kFrame});
  }
}

Extent draw_half_blocks(Screen& screen, int top, const Board<Look>& looks) {
  const BoardSize board = looks.extent();
  for (const Cell cell : board) {
    if (cell.row % 2 != 0) continue;
    const Cell below = neighbour(cell, Heading::down);
    screen.put(
        top + 1 + cell.row / 2, 1 + cell.column, "▀",
        {.ink = looks[cell].block, .paper = board.contains(below) ? looks[below].block : Colour{}});
  }
  draw_frame(screen, top, {(board.rows + 1) / 2, board.columns}, false, false);
  return {(board.rows + 1) / 2 + 2, board.columns + 2};
}

Extent draw_glyphs(Screen& screen, int top, Extent room, const Board<Look>& looks, int centre_row) {
  const BoardSize board = looks.extent();
  const int width = room.columns >= 2 * board.columns + 2 ? 2 : 1;
  const int rows = std::clamp(room.rows - 2, 1, board.rows);
  const int first = std::clamp(centre_row - rows / 2, 0, board.rows - rows);
  for (const Cell cell : board) {
    if (cell.row < first || cell.row >= first + rows) continue;
    const std::string text =
        std::string{looks[cell].glyph, ' '}.substr(0, static_cast<std::size_t>(width));
    screen.put(top + 1 + cell.row - first, 1 + cell.column * width, text, looks[cell].style);
  }
  draw_frame(screen, top, {rows, board.columns * width}, first > 0, first + rows < board.rows);
  return {rows + 2, board.columns * width + 2};
}

}  // namespace

Colour colour_of(Seat seat, Seat chosen) {
  constexpr Colour kOrange{208, 3};
  constexpr auto kOthers = std::to_array<Colour>({{33, 4},
                                                  {170, 5},
                                                  {71, 2},
                                                  {167, 1},
                                                  {141, 5},
                                                  {74, 4},
                                                  {142, 2},
                                                  {211, 1},
                                                  {62, 4},
                                                  {137, 5},
                                                  {115, 2},
                                                  {125, 1}});
  return seat == chosen ? kOrange : kOthers[seat % kOthers.size()];
}

char letter_of(Seat seat) {
  // No "v", which is a head, and no "X", which is a death.
  constexpr std::string_view kLetters = "abcdefghijklmnopqrstuwyzABCDEFGH";
  return kLetters[seat];
}

Extent draw_board(Screen& screen, int top, Extent room, const Position& position, Seat chosen) {
  const Board<Look> looks = looks_of(position, chosen);
  const BoardSize board = position.board();
  if (room.rows < board.rows + 2 && room.rows >= (board.rows + 1) / 2 + 2 && screen.has_colour() &&
      screen.has_unicode()) {
    return draw_half_blocks(screen, top, looks);
  }
  const Snake& snake = position.snakes[chosen];
  const int centre_row = snake.alive() ? snake.head().row
                         : snake.death ? snake.death->cell.row
                                       : board.rows / 2;
  return draw_glyphs(screen, top, room, looks, centre_row);
}

}  // namespace snakepit
