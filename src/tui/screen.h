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
  bool underlined = false;
};

// A character is its own number.
enum class Key : int {
  enter = 10,
  escape = 27,
  left = 0x110000,
  right,
  up,
  down,
  home,
  end,
  page_up,
  page_down,
  backspace,
  resize,
  resumed,  // after Ctrl-Z
  hung_up
};

constexpr Key key_of(char letter) {
  return static_cast<Key>(letter);
}

// The whole terminal, for as long as this lives. It is restored on any exit, Ctrl-C and Ctrl-Z too.
class Screen {
 public:
  // Throws InputError without a terminal.
  static void require_terminal(
      std::string_view what = "watching",
      std::string_view instead = "`snakepit replay FILE --frames` prints the same as JSON");

  Screen();
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  ~Screen();

  int rows() const;
  int columns() const;
  bool has_colour() const { return has_colour_; }
  bool has_unicode() const { return has_unicode_; }
  bool has_chinese() const { return has_chinese_; }

  void wipe();
  // Draws one line of any text, cut at the right edge. Returns the column after it.
  int put(int row, int column, std::string_view text, const Style& style = {});
  // One character, filled out with spaces to `width` columns.
  void put_letter(int row, int column, char32_t letter, int width, const Style& style);
  void show();

  // Waits for ever without a `timeout`.
  std::optional<Key> read_key(std::optional<std::chrono::milliseconds> timeout);

 private:
  short colour_pair(const Style& style);
  bool begin_at(int row, int column, const Style& style);

  screen* terminal_;
  bool has_colour_ = false;
  bool has_unicode_ = false;
  bool has_chinese_ = false;
  std::map<std::pair<short, short>, short> pairs_;
};

}  // namespace snakepit
