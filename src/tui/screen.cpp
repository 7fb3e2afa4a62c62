#include "tui/screen.h"

#include <curses.h>
#include <langinfo.h>
#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <climits>
#include <clocale>
#include <csignal>
#include <cstdlib>
#include <cwchar>

#include "core/error.h"
#include "core/letters.h"
#include "core/text.h"

namespace snakepit {
namespace {

bool terminal_is_gone() {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  return poll(&input, 1, 0) > 0 && (input.revents & (POLLHUP | POLLERR | POLLNVAL)) != 0;
}

volatile std::sig_atomic_t was_resumed = 0;

std::string_view encoding() {
  return nl_langinfo(CODESET);
}

// A locale that is not set or not installed gives ASCII, though the terminal most likely has UTF-8.
void choose_locale() {
  const char* all = std::getenv("LC_ALL");
  const bool wants_ascii =
      all != nullptr && (all == std::string_view("C") || all == std::string_view("POSIX"));
  std::setlocale(LC_CTYPE, "");
  if (MB_CUR_MAX == 1 && encoding().starts_with("ANSI") && !wants_ascii)
    std::setlocale(LC_CTYPE, "C.UTF-8");
}

// What the terminal can take in place of `letter`, which is never a control.
wchar_t showable(char32_t letter) {
  if (letter == '\t' || letter == '\n') return L' ';
  return wcwidth(static_cast<wchar_t>(letter)) > 0 ? static_cast<wchar_t>(letter) : L'?';
}

Key special_key(wint_t code) {
  switch (code) {
    case KEY_LEFT: return Key::left;
    case KEY_RIGHT: return Key::right;
    case KEY_UP: return Key::up;
    case KEY_DOWN: return Key::down;
    case KEY_HOME: return Key::home;
    case KEY_END: return Key::end;
    case KEY_PPAGE: return Key::page_up;
    case KEY_NPAGE: return Key::page_down;
    case KEY_ENTER: return Key::enter;
    case KEY_BACKSPACE: return Key::backspace;
    case KEY_RESIZE: return Key::resize;
    default: return key_of('\0');
  }
}

}  // namespace

void Screen::require_terminal(std::string_view what, std::string_view instead) {
  if (isatty(STDIN_FILENO) == 0 || isatty(STDOUT_FILENO) == 0) {
    throw InputError(tr("{} needs a terminal, and there is none here; {}",
                        "这需要终端，而这里没有；用法见 --help", what, instead));
  }
}

Screen::Screen() {
  require_terminal();
  choose_locale();
  has_unicode_ = encoding() == "UTF-8";
  has_chinese_ = wcwidth(L'蛇') == 2;
  std::signal(SIGCONT, [](int) { was_resumed = 1; });
  terminal_ = newterm(nullptr, stdout, stdin);
  if (terminal_ == nullptr)
    throw InputError(Message{"this kind of terminal is unknown; try TERM=xterm",
                             "不认识这种终端；请试试 TERM=xterm"});
  cbreak();
  noecho();
  keypad(stdscr, true);
  set_escdelay(50);
  curs_set(0);
  typeahead(-1);
  // Until it has been through this once, ncurses makes a system call for each move of the cursor.
  endwin();
  wrefresh(stdscr);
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

bool Screen::begin_at(int row, int column, const Style& style) {
  wattr_set(stdscr,
            (style.bold ? A_BOLD : 0) | (style.reversed ? A_REVERSE : 0) |
                (style.underlined ? A_UNDERLINE : 0),
            colour_pair(style), nullptr);
  return wmove(stdscr, row, column) != ERR;
}

int Screen::put(int row, int column, std::string_view text, const Style& style) {
  if (!begin_at(row, column, style)) return column;
  for (const char32_t each : letters_of(printable(text))) {
    const wchar_t letter = showable(each);
    if (column + wcwidth(letter) > columns()) break;
    waddnwstr(stdscr, &letter, 1);
    column += wcwidth(letter);
  }
  return column;
}

void Screen::put_letter(int row, int column, char32_t letter, int width, const Style& style) {
  if (column + width > columns() || !begin_at(row, column, style)) return;
  const std::array<wchar_t, 2> letters{showable(letter), L' '};
  waddnwstr(stdscr, letters.data(), wcwidth(letters[0]) < width ? 2 : 1);
}

std::optional<Key> Screen::read_key(std::optional<std::chrono::milliseconds> timeout) {
  // With no timeout at all ncurses would wait in `read`, which goes on after Ctrl-Z unnoticed.
  wtimeout(stdscr, timeout ? std::max(static_cast<int>(timeout->count()), 0) : INT_MAX);
  if (!timeout) doupdate();  // notices a resize that came while the screen was being drawn
  wint_t code = 0;
  const int kind = wget_wch(stdscr, &code);
  if (kind == ERR && terminal_is_gone()) return Key::hung_up;
  if (kind == ERR && was_resumed != 0) {
    was_resumed = 0;
    std::raise(SIGWINCH);  // the shell got any that came meanwhile
    return Key::resumed;
  }
  if (kind == ERR) return std::nullopt;
  if (kind == KEY_CODE_YES) return special_key(code);
  if (code == '\b' || code == 0x7F) return Key::backspace;
  return code == '\r' ? Key::enter : static_cast<Key>(code);
}

}  // namespace snakepit
