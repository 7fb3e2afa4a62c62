#include "tui/screen.h"

#include <curses.h>
#include <langinfo.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <clocale>
#include <cstdlib>
#include <cwchar>

#include "core/error.h"
#include "core/text.h"

namespace snakepit {
namespace {

bool terminal_is_gone() {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  return poll(&input, 1, 0) > 0 && (input.revents & (POLLHUP | POLLERR | POLLNVAL)) != 0;
}

}  // namespace

void Screen::require_terminal() {
  if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0) {
    throw InputError(
        "watching needs a terminal, and there is none here; `snakepit replay FILE "
        "--frames` prints the same as JSON");
  }
}

Screen::Screen() {
  require_terminal();
  std::setlocale(LC_CTYPE, "");
  has_unicode_ = std::string_view(nl_langinfo(CODESET)) == "UTF-8";
  terminal_ = newterm(nullptr, stdout, stdin);
  if (terminal_ == nullptr) throw InputError("this kind of terminal is unknown; try TERM=xterm");
  cbreak();
  noecho();
  keypad(stdscr, true);
  set_escdelay(50);
  curs_set(0);
  const char* no_colour = std::getenv("NO_COLOR");
  has_colour_ = has_colors() && (no_colour == nullptr || *no_colour == '\0');
  if (has_colour_) {
    start_color();
    use_default_colors();
  }
}

Screen::~Screen() {
  endwin();
  delscreen(terminal_);
}

int Screen::rows() const {
  return getmaxy(stdscr);
}

int Screen::columns() const {
  return getmaxx(stdscr);
}

void Screen::wipe() {
  werase(stdscr);
}

void Screen::show() {
  wrefresh(stdscr);
}

short Screen::colour_pair(const Style& style) {
  if (!has_colour_) return 0;
  const auto shade = [](Colour colour) { return COLORS >= 256 ? colour.rich : colour.basic; };
  const std::pair colours{shade(style.ink), shade(style.paper)};
  if (const auto known = pairs_.find(colours); known != pairs_.end()) return known->second;
  const auto number = static_cast<short>(pairs_.size() + 1);
  if (number >= COLOR_PAIRS) return 0;
  init_pair(number, colours.first, colours.second);
  return pairs_[colours] = number;
}

int Screen::put(int row, int column, std::string_view text, const Style& style) {
  if (wmove(stdscr, row, column) == ERR) return column;
  wattr_set(stdscr, (style.bold ? A_BOLD : 0) | (style.reversed ? A_REVERSE : 0),
            colour_pair(style), nullptr);
  const std::string safe = printable(text);
  std::mbstate_t state{};
  for (std::size_t at = 0; at < safe.size();) {
    wchar_t letter = 0;
    std::size_t length = std::mbrtowc(&letter, safe.data() + at, safe.size() - at, &state);
    if (length > safe.size() - at) {  // not in this locale's encoding
      letter = L'?';
      length = 1;
      state = {};
    }
    if (letter == L'\t' || letter == L'\n') letter = L' ';
    if (wcwidth(letter) < 0) letter = L'?';
    if (column + wcwidth(letter) > columns()) break;
    waddnwstr(stdscr, &letter, 1);
    column += wcwidth(letter);
    at += length;
  }
  return column;
}

std::optional<Key> Screen::read_key(std::optional<std::chrono::milliseconds> timeout) {
  wtimeout(stdscr, timeout ? std::max(static_cast<int>(timeout->count()), 0) : -1);
  const int code = wgetch(stdscr);
  switch (code) {
    case ERR: return terminal_is_gone() ? std::optional(Key::hung_up) : std::nullopt;
    case KEY_LEFT: return Key::left;
    case KEY_RIGHT: return Key::right;
    case KEY_UP: return Key::up;
    case KEY_DOWN: return Key::down;
    case KEY_HOME: return Key::home;
    case KEY_END: return Key::end;
    case KEY_PPAGE: return Key::page_up;
    case KEY_NPAGE: return Key::page_down;
    case KEY_RESIZE: return Key::resize;
    default: return static_cast<Key>(code);
  }
}

}  // namespace snakepit
