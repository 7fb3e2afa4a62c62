// A map file's frame: the `m` line, the grid, and the `f` line before the commands.

#include <algorithm>
#include <charconv>

#include "arcade/solo/map_commands.h"
#include "core/letters.h"
#include "core/text.h"

namespace snakepit::solo {
namespace {

class MapReader {
 public:
  LoadedMap read(std::string_view text) && {
    while (!text.empty() && stage_ != Stage::hopeless) {
      const std::size_t end = std::min(text.find('\n'), text.size());
      ++line_;
      read_line(text.substr(0, end));
      text.remove_prefix(std::min(end + 1, text.size()));
    }
    const Place end{std::max(line_, 1), 1};
    if (stage_ == Stage::title) {
      loaded_.notes = {};
      loaded_.errors.add({}, "a map starts with: m HEIGHT WIDTH",
                         "地图的第一行应为：m HEIGHT WIDTH");
    }
    if (stage_ == Stage::grid) end_grid(end, false);
    if (stage_ == Stage::commands) commands_.finish(end);
    for (Findings* findings : {&loaded_.errors, &loaded_.notes}) {
      std::ranges::stable_sort(findings->listed, {},
                               [](const Finding& finding) { return finding.place.order(); });
    }
    return std::move(loaded_);
  }

 private:
  enum class Stage : std::uint8_t { title, grid, commands, hopeless };

  void read_line(std::string_view text) {
    const std::string_view content = trim(text);
    if (content.empty() || content == "\x1a") return;  // how DOS ended a file
    if (content.starts_with('#')) return read_comment(content.substr(1));
    const bool starts_like_row = content[0] >= '0' && content[0] <= '9';
    if (stage_ == Stage::grid && starts_like_row) return read_row(text);
    MapLine line(text, line_, loaded_);
    if (stage_ == Stage::title) return read_size(line);
    if (stage_ == Stage::commands) return commands_.apply(std::move(line));
    const bool is_command = line.command() >= 'a' && line.command() <= 'z';
    if (!is_command && rows_read_ < loaded_.map.size.rows) return read_row(text);
    end_grid(line.place(), line.command() == 'f');
    if (line.command() != 'f') commands_.apply(std::move(line));
  }

  void read_comment(std::string_view comment) {
    constexpr std::string_view kMark = " snakepit map ";
    int version = 0;
    const bool names_version =
        comment.starts_with(kMark) &&
        std::from_chars(comment.begin() + kMark.size(), comment.end(), version).ptr ==
            comment.end();
    if (!names_version) return loaded_.map.comments.push_back(printable(comment));
    if (version <= kMapVersion) return;
    loaded_.errors.add({line_, 1}, "a newer release of snakepit wrote this map; upgrade to open it",
                       "这张地图由更新版本的 snakepit 保存；请升级后再打开");
    stage_ = Stage::hopeless;
  }

  void read_size(MapLine& line) {
    if (line.command() != 'm') {
      return loaded_.notes.add(line.place(), "text before the m line is passed over",
                               "m 行之前的文字会被忽略");
    }
    stage_ = Stage::hopeless;
    line.drop_comment(1);
    if (!line.has({2}, "m HEIGHT WIDTH")) return;
    const std::optional<int> rows = line.number(1, 1, kMaxMapSide, {"the height", "高度"});
    const std::optional<int> columns = line.number(2, 1, kMaxMapSide, {"the width", "宽度"});
    if (!rows || !columns) return;
    loaded_.map.size = {*rows, *columns};
    loaded_.map.tiles.resize(loaded_.map.size.area());
    stage_ = Stage::grid;
  }

  void read_row(std::string_view text) {
    const Torus size = loaded_.map.size;
    const int row = rows_read_++;
    if (row == size.rows) {
      loaded_.errors.add({line_, 1}, "the m line gives {} rows, and this is one more",
                         "m 行写的是 {} 行，这里多了一行", size.rows);
    }
    if (row >= size.rows) return;
    const std::u32string letters = letters_of(text);
    std::size_t at = 0;
    const auto here = [&] { return Place{line_, static_cast<int>(at + 1)}; };
    const auto skip = [&](auto is_skipped) {
      while (at < letters.size() && is_skipped(letters[at])) ++at;
    };
    const auto filled = static_cast<std::size_t>(
        letters.rend() - std::find_if_not(letters.rbegin(), letters.rend(), is_blank));
    skip(is_blank);
    for (int column = 0; column < size.columns; ++column) {
      if (at >= filled) {
        return loaded_.errors.add(here(), "this row has {} cells, and the m line gives {}",
                                  "这一行有 {} 格，而 m 行写的是 {} 格", column, size.columns);
      }
      Tile& tile = loaded_.map[{row, column}];
      if (letters[at] >= '0' && letters[at] <= '3') {
        tile.block = static_cast<Block>(letters[at] - '0');
      } else {
        loaded_.errors.add(here(), "a block's digit, 0 to 3, must stand here, not {}",
                           "这里应是方块的数字 0 到 3，而不是 {}", quote(utf8_of(letters[at])));
      }
      // Editors strip a row's last space.
      if (++at < letters.size()) tile.glyph = safe_glyph(letters[at], here(), loaded_.notes);
      ++at;
      skip([](char32_t mark) { return width_of(mark) == 0; });
    }
    skip(is_blank);
    if (at >= letters.size()) return;
    loaded_.errors.add(here(), "this row has more than the {} cells that the m line gives",
                       "这一行超过了 m 行写的 {} 格", size.columns);
  }

  void end_grid(Place place, bool has_f) {
    if (rows_read_ < loaded_.map.size.rows) {
      loaded_.errors.add(place, "the grid has {} rows, and the m line gives {}",
                         "网格只有 {} 行，而 m 行写的是 {} 行", rows_read_, loaded_.map.size.rows);
    }
    if (!has_f)
      loaded_.errors.add(place, "a line with f must follow the grid", "网格之后必须有一行 f");
    stage_ = Stage::commands;
  }

  LoadedMap loaded_;
  MapCommands commands_{loaded_};
  Stage stage_ = Stage::title;
  int line_ = 0;
  int rows_read_ = 0;
};

}  // namespace

LoadedMap load_map(std::string_view bytes) {
  return MapReader().read(decode_text(bytes));
}

}  // namespace snakepit::solo
