#include "tui/solo/ui.h"

#include <algorithm>

#include "core/letters.h"
#include "core/text.h"

namespace snakepit::tui {
namespace {

// At spaces where there are any, which Chinese has not.
Lines wrapped(const Lines& lines, int width) {
  Lines result;
  for (const Line& line : lines) {
    const std::u32string letters = letters_of(printable(line.text));
    std::u32string_view rest = letters;
    do {
      std::size_t end = 0;
      for (int used = 0; end < rest.size(); ++end) {
        used += std::max(width_of(rest[end]), 1);
        if (used > width && end > 0) break;
      }
      const std::size_t space = rest.rfind(' ', end);
      const bool at_space =
          end < rest.size() && space != std::u32string_view::npos && space > end / 2;
      result.push_back({utf8_of(rest.substr(0, at_space ? space : end)), line.style});
      rest.remove_prefix(at_space ? space + 1 : end);
    } while (!rest.empty());
  }
  return result;
}

int widest(const Lines& lines) {
  int width = 0;
  for (const Line& line : lines) width = std::max(width, width_of(line.text));
  return width;
}

std::string padded(const std::string& text, int width) {
  return text + std::string(static_cast<std::size_t>(std::max(width - width_of(text), 0)), ' ');
}

// The key that takes each entry, or a space once the digits have run out.
std::string keys_of(const Menu& menu) {
  std::string keys;
  char digit = '1';
  for (const Menu::Entry& entry : menu.entries) {
    if (entry.letter != 0) {
      keys += entry.letter;
    } else {
      keys += digit <= '9' ? digit++ : ' ';
    }
  }
  return keys;
}

}  // namespace

bool is_letter(Key key, char letter) {
  return key == key_of(letter) || key == key_of(static_cast<char>(letter - 'a' + 'A'));
}

std::optional<Heading> heading_of(Key key) {
  constexpr std::array kArrows{Key::left, Key::up, Key::right, Key::down};
  for (const Heading heading : kHeadings) {
    const auto index = static_cast<std::size_t>(heading);
    if (key == kArrows[index] || is_letter(key, "awds"[index]) || is_letter(key, "hklj"[index]))
      return heading;
  }
  return std::nullopt;
}

bool is_confirm(Key key) {
  return key == Key::enter || key == key_of(' ');
}

bool is_cancel(Key key) {
  return key == Key::escape || is_letter(key, 'q');
}

std::optional<Key> Ui::next_key(std::optional<std::chrono::milliseconds> timeout) {
  screen_.show();
  const std::optional<Key> key = screen_.read_key(timeout);
  if (key == Key::hung_up) throw TerminalGone();
  return key;
}

Key Ui::wait_key() {
  return next_key(std::nullopt).value_or(Key::resize);  // either way, the caller draws again
}

void Ui::put_centred(int row, const Line& line) {
  screen_.put(row, std::max((screen_.columns() - width_of(line.text)) / 2, 0), line.text,
              line.style);
}

void Ui::put_box(const Lines& lines) {
  const Lines shown = wrapped(lines, screen_.columns() - 4);
  const int width = widest(shown);
  const int left = std::max((screen_.columns() - width - 4) / 2, 0);
  int row = std::max((screen_.rows() - static_cast<int>(shown.size()) - 2) / 2, 0);
  const std::string edge = "+" + std::string(static_cast<std::size_t>(width) + 2, '-') + "+";
  screen_.put(row++, left, edge, kAccentStyle);
  for (const Line& line : shown) {
    screen_.put(row, left, "|" + padded("", width + 2) + "|", kAccentStyle);
    screen_.put(row++, left + 2, line.text, line.style);
  }
  screen_.put(row, left, edge, kAccentStyle);
}

void Ui::draw_menu(const Menu& menu) {
  constexpr int kFooterRows = 4;
  const int count = static_cast<int>(menu.entries.size());
  const int chosen = static_cast<int>(menu.chosen);
  const int spare = screen_.rows() - kFooterRows - static_cast<int>(menu.heading.size()) - 1;
  const bool shows_heading =
      spare >= std::min(count, 8) && widest(menu.heading) <= screen_.columns();
  const int shown = std::clamp(shows_heading ? spare : screen_.rows() - kFooterRows, 1, count);
  int row = shows_heading ? (spare - shown) / 2 : 0;
  screen_.wipe();
  if (shows_heading) {
    for (const Line& line : menu.heading) put_centred(row++, line);
    ++row;
  }
  int width = 0;
  for (const Menu::Entry& entry : menu.entries) width = std::max(width, width_of(entry.label));
  const std::string keys = keys_of(menu);
  const int first = std::clamp(chosen - shown / 2, 0, count - shown);
  for (int index = first; index < first + shown; ++index) {
    const std::string label = padded(menu.entries[static_cast<std::size_t>(index)].label, width);
    put_centred(row++,
                {fmt::format("{} {} {} ", index == chosen ? '>' : ' ',
                             keys[static_cast<std::size_t>(index)], label),
                 index == chosen ? Style{.ink = kAccentStyle.ink, .bold = true, .reversed = true}
                                 : Style()});
  }
  for (const Line& line : wrapped({{menu.entries[menu.chosen].detail}}, screen_.columns()))
    put_centred(++row, line);
  put_centred(
      screen_.rows() - 1,
      {t("Up/Down choose   Enter take   Q back", "上下键 选择   回车 确定   Q 返回"), kQuietStyle});
}

bool Ui::choose(Menu& menu) {
  const std::size_t count = menu.entries.size();
  if (count == 0) return false;
  const std::string keys = keys_of(menu);
  menu.chosen = std::min(menu.chosen, count - 1);
  while (true) {
    draw_menu(menu);
    const Key key = wait_key();
    if (is_confirm(key) || is_cancel(key)) return is_confirm(key);
    if (heading_of(key) == Heading::up) menu.chosen = (menu.chosen + count - 1) % count;
    if (heading_of(key) == Heading::down) menu.chosen = (menu.chosen + 1) % count;
    for (std::size_t entry = 0; entry < count; ++entry) {
      const char letter = menu.entries[entry].letter;
      if (letter != 0 ? !is_letter(key, letter) : key != key_of(keys[entry])) continue;
      menu.chosen = entry;
      return true;
    }
  }
}

Key Ui::show_page(const Lines& lines, const std::string& footer, std::string_view keys) {
  int top = 0;
  while (true) {
    const Lines shown = wrapped(lines, screen_.columns() - 2);
    const int height = std::max(screen_.rows() - 1, 1);
    const int hidden = static_cast<int>(shown.size()) - height;
    top = std::clamp(top, 0, std::max(hidden, 0));
    const int left = std::max((screen_.columns() - widest(shown)) / 2, 0);
    screen_.wipe();
    for (int index = top; index < std::min(top + height, height + hidden); ++index) {
      const Line& line = shown[static_cast<std::size_t>(index)];
      screen_.put(index - top + std::max(-hidden / 2, 0), left, line.text, line.style);
    }
    put_centred(height, {(hidden > 0 ? t("Up/Down scroll   ", "上下键 滚动   ") : "") +
                             (footer.empty() ? t("Enter back", "回车 返回") : footer),
                         kAccentStyle});
    const Key key = wait_key();
    if (is_confirm(key) || is_cancel(key) ||
        std::ranges::any_of(keys, [&](char letter) { return is_letter(key, letter); })) {
      return key;
    }
    top += heading_of(key) == Heading::down ? 1 : heading_of(key) == Heading::up ? -1 : 0;
    top += key == Key::page_down ? height : key == Key::page_up ? -height : 0;
  }
}

bool Ui::confirm(const std::string& question, const Backdrop& backdrop) {
  while (true) {
    backdrop();
    put_box({{question, {.bold = true}}, {t("Y yes   N no", "Y 是   N 否")}});
    const Key key = wait_key();
    if (is_letter(key, 'y') || is_letter(key, 'n') || key == Key::escape)
      return is_letter(key, 'y');
  }
}

std::optional<std::string> Ui::ask(const std::string& question, const std::string& suggestion,
                                   const Backdrop& backdrop) {
  constexpr std::size_t kMaxLetters = 200;
  std::u32string typed;
  while (true) {
    backdrop();
    put_box({{question, {.bold = true}},
             {"> " + utf8_of(typed) + "_"},
             {suggestion.empty() ? t("Enter done   Esc cancel", "回车 确定   Esc 取消")
                                 : t("Enter alone takes {}   Esc cancel",
                                     "直接回车则用 {}   Esc 取消", suggestion),
              kQuietStyle}});
    const Key key = wait_key();
    if (key == Key::escape) return std::nullopt;
    if (key == Key::enter) return typed.empty() ? suggestion : utf8_of(typed);
    if (key == Key::backspace && !typed.empty()) typed.pop_back();
    const auto letter = static_cast<char32_t>(key);
    if (key < Key::left && width_of(letter) > 0 && typed.size() < kMaxLetters) typed += letter;
  }
}

}  // namespace snakepit::tui
