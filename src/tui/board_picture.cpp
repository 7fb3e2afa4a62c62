#include "tui/board_picture.h"

#include <algorithm>
#include <string>

namespace snakepit {
namespace {

constexpr Colour kBlack{16, 0};
constexpr Colour kWhite{231, 7};
constexpr Colour kBean{229, 3};
constexpr Colour kGrowth{46, 2};
constexpr Colour kShield{51, 6};
constexpr Colour kDeath{196, 1};
constexpr Colour kKey{201, 5};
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

void add_zone(const ZoneState& zone, Board<Look>& looks) {
  constexpr Colour kOutside{52, 1};
  constexpr Colour kDoomed{58, 4};
  constexpr Colour kGold{220, 3};
  for (const Cell cell : kAllCells) {
    Look& look = looks[cell];
    if (look.glyph != ' ') {
      if (!zone.is_spoiling(cell)) continue;
      look.style = {.ink = kFrame, .underlined = true};
      look.block = {236, 7};
    } else if (!zone.now.contains(cell)) {
      look = {'#', {.ink = kOutside}, kOutside};
    } else if (!zone.final.area.contains(cell)) {
      look = {zone.next.area.contains(cell) ? '.' : ':',
              {.ink = kDoomed},
              zone.next.area.contains(cell) ? Colour{234, 0} : kDoomed};
    }
  }
  if (zone.chest)
    looks[zone.chest->cell] = {'&', {.ink = kBlack, .paper = kGold, .bold = true}, kGold};
  for (const ChestKey& key : zone.keys) looks[key.cell] = {'%', {.ink = kKey, .bold = true}, kKey};
}

Board<Look> looks_of(const Position& position, Seat chosen) {
  Board<Look> looks;
  std::ranges::transform(position.food, looks.begin(), look_of);
  if (position.zone) add_zone(*position.zone, looks);
  for (Seat seat = 0; seat < position.snakes.size(); ++seat) {
    const Colour colour = colour_of(seat, chosen);
    for (const Cell cell : position.snakes[seat].body) {
      looks[cell] = {letter_of(seat), {.ink = kBlack, .paper = colour}, colour};
    }
  }
  for (Seat seat = 0; seat < position.snakes.size(); ++seat) {
    const Snake& snake = position.snakes[seat];
    if (snake.alive()) {
      const bool has_key = holds_key(position, seat);
      const Colour colour = has_key ? kKey : snake.shielded() ? kShield : kWhite;
      const char arrow = std::string_view("<^>v")[static_cast<std::size_t>(snake.heading)];
      looks[snake.head()] = {has_key            ? '%'
                             : snake.shielded() ? '@'
                                                : arrow,
                             {.ink = kBlack, .paper = colour, .bold = true},
                             colour};
    } else if (snake.death && snake.death->tick == position.tick) {
      const Cell cell(std::clamp<int>(snake.death->cell.row, 0, kRows - 1),
                      std::clamp<int>(snake.death->cell.column, 0, kColumns - 1));
      looks[cell] = {'X', {.ink = kWhite, .paper = kDeath, .bold = true}, kDeath};
    }
  }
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
  for (const Cell cell : kAllCells) {
    if (cell.row % 2 != 0) continue;
    screen.put(top + 1 + cell.row / 2, 1 + cell.column, "▀",
               {.ink = looks[cell].block, .paper = looks[neighbour(cell, Heading::down)].block});
  }
  draw_frame(screen, top, {kRows / 2, kColumns}, false, false);
  return {kRows / 2 + 2, kColumns + 2};
}

Extent draw_glyphs(Screen& screen, int top, Extent room, const Board<Look>& looks, int centre_row) {
  const int width = room.columns >= 2 * kColumns + 2 ? 2 : 1;
  const int rows = std::clamp(room.rows - 2, 1, kRows);
  const int first = std::clamp(centre_row - rows / 2, 0, kRows - rows);
  for (const Cell cell : kAllCells) {
    if (cell.row < first || cell.row >= first + rows) continue;
    const std::string text =
        std::string{looks[cell].glyph, ' '}.substr(0, static_cast<std::size_t>(width));
    screen.put(top + 1 + cell.row - first, 1 + cell.column * width, text, looks[cell].style);
  }
  draw_frame(screen, top, {rows, kColumns * width}, first > 0, first + rows < kRows);
  return {rows + 2, kColumns * width + 2};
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
  if (room.rows < kRows + 2 && room.rows >= kRows / 2 + 2 && screen.has_colour() &&
      screen.has_unicode()) {
    return draw_half_blocks(screen, top, looks);
  }
  const Snake& snake = position.snakes[chosen];
  const int centre_row = snake.alive() ? snake.head().row
                         : snake.death ? snake.death->cell.row
                                       : kRows / 2;
  return draw_glyphs(screen, top, room, looks, centre_row);
}

}  // namespace snakepit
