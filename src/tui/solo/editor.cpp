#include "tui/solo/editor.h"

#include <algorithm>

#include "arcade/solo/map_line.h"
#include "core/files.h"
#include "core/letters.h"
#include "core/short_seed.h"
#include "core/text.h"
#include "tui/solo/board_view.h"
#include "tui/solo/drawing_board.h"
#include "tui/solo/pages.h"
#include "tui/solo/round.h"

namespace snakepit::tui {
namespace {

namespace fs = std::filesystem;
using Stage = DrawingBoard::Stage;

class Editor {
 public:
  Editor(Ui& ui, solo::Map map, fs::path path, fs::path folder, solo::Speed speed)
      : ui_(ui),
        saved_(map),
        board_(std::move(map)),
        view_(saved_.size, true, {1, 1}),
        path_(std::move(path)),
        folder_(std::move(folder)),
        speed_(speed) {}

  void run() {
    while (true) {
      draw();
      const Key key = ui_.wait_key();
      message_.reset();
      if (is_cancel(key) && (board_.stage() != Stage::idle || board_.is_pen_down())) {
        board_.cancel();
      } else if (is_cancel(key)) {
        if (board_.map() == saved_ ||
            confirm(ui_.t("Leave, and lose your changes?", "放弃修改并离开？")))
          return;
      } else if (const solo::Refusal refusal = take(key)) {
        message_ = {refusal->in(ui_.is_chinese()), kDangerStyle};
      }
    }
  }

 private:
  solo::Refusal take(Key key) {
    constexpr std::array kFarKeys{Key::home, Key::page_up, Key::end, Key::page_down};
    if (const std::optional<Heading> heading = heading_of(key)) return board_.move(*heading);
    if (const auto* far = std::ranges::find(kFarKeys, key); far != kFarKeys.end()) {
      return move_far(static_cast<Heading>(far - kFarKeys.begin()));
    }
    if (is_confirm(key)) return board_.use();
    if (is_letter(key, 'b') && board_.stage() == Stage::linking) return board_.use(true);
    if (is_letter(key, 'p')) return board_.toggle_pen();
    if (is_letter(key, 'u')) return board_.undo();
    if (key == key_of('+') || key == key_of('=')) return board_.change_hearts(1);
    if (key == key_of('-')) return board_.change_hearts(-1);
    if (is_letter(key, 'v') || is_letter(key, 'n'))
      return save(is_letter(key, 'n') || path_.empty());
    if (key >= key_of('0') && key <= key_of('8'))
      board_.take(static_cast<Tool>(static_cast<int>(key) - '0'));
    if (is_letter(key, 'g')) choose_glyphs();
    if (is_letter(key, 't')) try_map();
    if (key == key_of('?')) ui_.show_page(editor_help_page(ui_));
    return std::nullopt;
  }

  solo::Refusal move_far(Heading heading) {
    for (int step = 0; step < 10 && board_.stage() != Stage::aiming; ++step) {
      if (solo::Refusal refusal = board_.move(heading)) return refusal;
    }
    return std::nullopt;
  }

  bool confirm(const std::string& question) {
    return ui_.confirm(question, [&] { draw(); });
  }

  void choose_glyphs() {
    const std::optional<std::string> typed =
        ui_.ask(ui_.t("The character for this tool; for a chain, all of them",
                      "这个工具的字符；蛇和实体可以输入多个"),
                "", [&] { draw(); });
    if (!typed) return;
    std::u32string glyphs = letters_of(*typed);
    // A command cannot hold a blank.
    if (board_.tool() > Tool::barrier) std::erase_if(glyphs, solo::is_blank);
    board_.set_glyphs(std::move(glyphs));
  }

  void try_map() {
    solo::Game game(board_.map(), short_seed());
    play_round(ui_, game,
               {.title = with_speed(ui_, ui_.t("trying the map", "试玩"), speed_),
                .has_wide_glyphs = solo::has_wide_glyphs(board_.map()),
                .speed = speed_});
    message_ = {ui_.t("{} Score {}.", "{}得分 {}。", fate_text(ui_, game), game.score()),
                kAccentStyle};
  }

  // Empty if they think better of it.
  fs::path ask_path() {
    const std::optional<std::string> name =
        ui_.ask(ui_.t("A name, for a file in {}", "文件名（保存在 {}）", folder_.string()),
                "my_map", [&] { draw(); });
    if (!name || trim(*name).empty()) return {};
    fs::path path = folder_ / trim(*name);
    if (ascii_lower(path.extension().string()) != ".map") path += ".map";
    const bool may_write =
        !exists(path) || confirm(ui_.t("Replace {}?", "覆盖 {}？", path.string()));
    return may_write ? path : fs::path();
  }

  solo::Refusal save(bool asks_name) {
    try {
      const fs::path path = asks_name ? ask_path() : path_;
      if (path.empty()) return std::nullopt;
      create_directories(absolute(path).parent_path());
      replace_file(path, solo::map_text(board_.map()));
      path_ = path;
    } catch (const std::system_error& error) {
      return tr("Not saved; N saves elsewhere. {}", "保存失败，可按 N 另存。{}", message_of(error));
    }
    saved_ = board_.map();
    message_ = {ui_.t("Saved {}", "已保存 {}", path_.string()), kTitleStyle};
    return std::nullopt;
  }

  std::string tool_name(Tool tool) const {
    const std::string names =
        ui_.t("erase\nwall\nportal\nbarrier\nfood\nheart\npart\nsnake\nentity",
              "擦除\n墙\n传送门\n路障\n食物\n生命\n身体\n蛇\n实体");
    return std::string(split_lines(names)[static_cast<std::size_t>(tool)]);
  }

  void draw_tools() {
    Lines labels;
    int width = 0;
    for (int number = 0; number <= static_cast<int>(Tool::entity); ++number) {
      const auto tool = static_cast<Tool>(number);
      labels.push_back(
          {fmt::format("{} {}", number, tool_name(tool)), {.reversed = tool == board_.tool()}});
      width += width_of(labels.back().text) + 1;
    }
    int column = std::max((ui_.screen().columns() - width) / 2, 0);
    for (const Line& label : labels)
      column = 1 + ui_.screen().put(view_.first_row() - 1, column, label.text, label.style);
  }

  Line footer() const {
    if (message_) return *message_;
    switch (board_.stage()) {
      case Stage::linking:
        return {ui_.t("Go to the exit: Space one way, B both ways, Esc cancel",
                      "移到出口：空格 单向，B 双向，Esc 取消"),
                kAccentStyle};
      case Stage::laying:
        return {ui_.t("Walk along the body, and then Space. Esc cancels",
                      "沿身体移动，完成后按空格；Esc 取消"),
                kAccentStyle};
      case Stage::aiming:
        return {ui_.t("Which way does it head? Press a direction", "它朝哪个方向走？请按方向键"),
                kAccentStyle};
      case Stage::idle: break;
    }
    return {ui_.t(
        "{},{}  Hearts {}  {}  T try  V save{}  U undo  ? help  Q leave",
        "{},{}  生命 {}  {}  T 试玩  V 保存{}  U 撤销  ? 帮助  Q 离开", board_.cursor().row,
        board_.cursor().column, board_.map().hearts,
        board_.is_pen_down() ? Message{"P pen up", "P 抬笔"} : Message{"Space use", "空格 使用"},
        board_.map() == saved_ ? "" : "*")};
  }

  void draw() {
    Screen& screen = ui_.screen();
    const solo::Sights sights = solo::sights_of(board_.map());
    const Cell cursor = board_.cursor();
    screen.wipe();
    view_.draw(screen, sights, cursor);
    for (const solo::Portal& portal : board_.map().portals) {
      if (portal.cell == cursor)
        view_.put(screen, portal.target, '*',
                  {.ink = style_of(solo::Thing::portal).ink, .reversed = true});
    }
    solo::Glyph under_cursor = sights(cursor).glyph;
    for (const solo::Segment& segment : board_.draft()) {
      view_.put(screen, segment.cell, segment.glyph, kAccentStyle);
      if (segment.cell == cursor) under_cursor = segment.glyph;
    }
    view_.put(screen, cursor, under_cursor == ' ' ? '_' : under_cursor,
              {.ink = kAccentStyle.ink, .bold = true, .reversed = true, .underlined = true});
    draw_tools();
    ui_.put_centred(view_.row_below(), footer());
  }

  Ui& ui_;
  solo::Map saved_;
  DrawingBoard board_;
  BoardView view_;
  fs::path path_;
  fs::path folder_;
  solo::Speed speed_;
  std::optional<Line> message_;
};

}  // namespace

void edit_map(Ui& ui, solo::Map map, const fs::path& path, const fs::path& folder,
              solo::Speed speed) {
  Editor(ui, std::move(map), path, folder, speed).run();
}

}  // namespace snakepit::tui
