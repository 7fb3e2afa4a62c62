#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/cell.h"
#include "core/message.h"
#include "tui/screen.h"

// The pieces that the game's screens are made of.
namespace snakepit::tui {

inline constexpr Style kTitleStyle{.ink = {82, 2}, .bold = true};
inline constexpr Style kAccentStyle{.ink = {220, 3}, .bold = true};
inline constexpr Style kDangerStyle{.ink = {203, 1}, .bold = true};
inline constexpr Style kQuietStyle{.ink = {245, -1}};

// Thrown by any wait for a key.
struct TerminalGone {};

struct Line {
  std::string text;
  Style style{};
};

using Lines = std::vector<Line>;
using Backdrop = std::function<void()>;  // draws what lies under a question

struct Menu {
  struct Entry {
    std::string label;
    std::string detail{};  // shown while it is chosen
    char letter = 0;       // a lower-case key in place of a digit, so that others keep theirs
  };

  Lines heading;
  std::vector<Entry> entries;
  std::size_t chosen = 0;
};

// By the arrows, WASD or hjkl.
std::optional<Heading> heading_of(Key key);
// In lower case, so that Caps Lock does no harm.
bool is_letter(Key key, char letter);
bool is_confirm(Key key);
bool is_cancel(Key key);

class Ui {
 public:
  // Chinese only where the terminal can show it.
  explicit Ui(bool wants_chinese) : is_chinese_(wants_chinese && screen_.has_chinese()) {}

  Screen& screen() { return screen_; }
  bool is_chinese() const { return is_chinese_; }

  template <typename... Arguments>
  std::string t(std::string_view english, std::string_view chinese,
                const Arguments&... arguments) const {
    return tr(english, chinese, arguments...).in(is_chinese_);
  }

  // Shows what has been drawn, and waits.
  std::optional<Key> next_key(std::optional<std::chrono::milliseconds> timeout);
  Key wait_key();

  void put_centred(int row, const Line& line);
  void put_box(const Lines& lines);

  // Returns whether an entry was taken, which is then `menu.chosen`.
  bool choose(Menu& menu);
  // Scrolls if it is long. Returns the key that closed it: Enter, space, Escape, q, or one of
  // `keys`.
  Key show_page(const Lines& lines, const std::string& footer = "", std::string_view keys = "");
  bool confirm(const std::string& question, const Backdrop& backdrop);
  std::optional<std::string> ask(const std::string& question, const std::string& suggestion,
                                 const Backdrop& backdrop);

 private:
  void draw_menu(const Menu& menu);

  Screen screen_;
  bool is_chinese_;
};

}  // namespace snakepit::tui
