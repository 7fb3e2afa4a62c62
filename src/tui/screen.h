#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <optional>
#include <string_view>

struct screen;

namespace snakepit {

// 0 to 7 are the terminal's basic colours and 8 to 15 their bright forms; more need 256 colours.
struct Colour {
  short rich = -1;   // where the terminal has 256
  short basic = -1;  // where it has 8. -1 is its own default.
};

struct Style {
  Colour ink{};
  Colour paper{};
  bool bold = false;
  bool reversed = false;
};

enum class Key : int {
  escape = 27,
  left = 0x110000,
  right,
  up,
  down,
  home,
  end,
  page_up,
  page_down,
  resize,
  hung_up
};

constexpr Key key_of(char letter) {
  return static_cast<Key>(letter);
}

// The whole terminal, for as long as this lives. It is restored on any exit, Ctrl-C and Ctrl-Z too.
class Screen {
 public:
  // Throws InputError without a terminal.
  static void require_terminal();

  Screen();
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  ~Screen();

  int rows() const;
  int columns() const;
  bool has_colour() const { return has_colour_; }
  bool has_unicode() const { return has_unicode_; }

  void wipe();
  // Draws one line of any text, cut at the right edge. Returns the column after it.
  int put(int row, int column, std::string_view text, const Style& style = {});
  void show();

  // Waits for ever without a `timeout`.
  std::optional<Key> read_key(std::optional<std::chrono::milliseconds> timeout);

 private:
  short colour_pair(const Style& style);

  screen* terminal_;
  bool has_colour_ = false;
  bool has_unicode_ = false;
  std::map<std::pair<short, short>, short> pairs_;
};

}  // namespace snakepit
