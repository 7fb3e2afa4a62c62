#include "tui/solo/pages.h"

#include "core/text.h"
#include "tui/solo/board_view.h"
#include "tui/solo/round.h"

namespace snakepit::tui {
namespace {

using solo::Thing;

void add_scores(const Ui& ui, Lines& lines, const std::vector<saves::Score>& scores,
                std::size_t marked) {
  std::size_t place = 0;
  for (const saves::Score& score : scores) {
    const bool is_marked = ++place == marked;
    lines.push_back(
        {ui.t("{} {:2}. {:5} points   length {:<5} {}", "{} {:2}. {:5} 分   长度 {:<5} {}",
              is_marked ? '>' : ' ', place, score.points, score.length, score.date),
         is_marked ? kAccentStyle : Style()});
  }
}

std::string mode_title(const Ui& ui, const std::string& table) {
  if (table == "classic") return ui.t("Classic", "经典");
  if (table == "word") return ui.t("WordSnake", "单词蛇");
  if (table == "word-forwards") return ui.t("WordSnake, forwards", "单词蛇（顺着拼）");
  return table.substr(table.find(':') + 1);
}

std::string table_title(const Ui& ui, const std::string& table) {
  for (const solo::Speed speed : {solo::Speed::slow, solo::Speed::fast}) {
    if (const std::string prefix = saves::table_at(speed, ""); table.starts_with(prefix))
      return with_speed(ui, mode_title(ui, table.substr(prefix.size())), speed);
  }
  return mode_title(ui, table);
}

}  // namespace

std::string speed_name(const Ui& ui, solo::Speed speed) {
  if (speed == solo::Speed::slow) return ui.t("slow", "慢速");
  return speed == solo::Speed::fast ? ui.t("fast", "快速") : ui.t("normal", "正常");
}

std::string with_speed(const Ui& ui, const std::string& title, solo::Speed speed) {
  if (speed == solo::Speed::normal) return title;
  return title + ui.t(" ({})", "（{}）", speed_name(ui, speed));
}

Lines logo() {
  constexpr std::string_view kArt =
      " @@@@  @   @   @@@   @   @  @@@@@  @@@@   @@@  @@@@@\n"
      "@      @@  @  @   @  @  @   @      @   @   @     @  \n"
      " @@@   @ @ @  @@@@@  @@@    @@@@   @@@@    @     @  \n"
      "    @  @  @@  @   @  @  @   @      @       @     @  \n"
      "@@@@   @   @  @   @  @   @  @@@@@  @      @@@    @  \n"
      "~~oooooooooooooooooooooooooooooooooooooooooooo@<   #\n";
  Lines lines;
  for (const std::string_view line : split_lines(kArt))
    lines.push_back({std::string(line), kTitleStyle});
  lines.back().style = kAccentStyle;
  return lines;
}

Lines help_page(const Ui& ui) {
  const auto legend = [&](Thing thing, const char* english, const char* chinese) {
    return Line{ui.t(english, chinese), {.ink = style_of(thing).ink}};
  };
  return {
      {ui.t("How to play", "玩法"), kTitleStyle},
      {ui.t("Arrows, WASD or hjkl turn. Space or P pauses, and Q quits.",
            "方向键、WASD 或 hjkl 转向；空格或 P 暂停；Q 退出。")},
      {ui.t("The board wraps at its edges. Every 5 points the game speeds up.",
            "从一边出去会从对边回来。每得 5 分，速度加快一档。")},
      {ui.t("Tab hands the snake to the autopilot, and takes it back. Settings has speeds.",
            "Tab 把蛇交给自动驾驶，再按一次收回。设置里可以选择速度。")},
      {},
      legend(Thing::head, "@  you. Biting yourself kills.", "@  你。咬到自己会死。"),
      legend(Thing::food, "#  food: a point, and one cell longer", "#  食物：得 1 分，长 1 格"),
      legend(Thing::heart, "+  a heart. One appears at every fifth food.",
             "+  生命。每吃 5 个食物出现一个。"),
      legend(Thing::barrier, "=  a barrier: each cell that you cross costs a heart",
             "=  路障：每经过一格扣 1 点生命"),
      legend(Thing::wall, "X  a wall, which kills", "X  墙：撞上就死"),
      legend(Thing::portal, "O  a portal: you come out elsewhere on the next step",
             "O  传送门：下一步从另一处出来"),
      legend(Thing::segment, "a  a loose segment, which joins your tail",
             "a  散落的身体：吃掉后接到尾巴上"),
      legend(Thing::entity, "<  an entity: it slides, waits for you, and kills if you hit it",
             "<  实体：会滑动，被你挡住就等待；撞上它会死"),
      {},
      {ui.t("WordSnake", "单词蛇"), kTitleStyle},
      {ui.t("Letters join your tail, which is read from its end: eat t, a, c for cat.",
            "吃到的字母接在尾巴上，从尾往头读：依次吃 t、a、c 得到 cat。")},
      {ui.t("A CET-4 word of 3 letters or more scores its length, breaks off and slides.",
            "拼出 3 个字母以上的四级单词，按长度得分；单词会脱落并滑走。")},
      {ui.t("Capitals would finish a word. Settings has spelling forwards.",
            "大写的字母表示吃了就能拼成单词。设置里可以改为顺着拼。")},
      {},
      {ui.t("SnakBox", "沙盒"), kTitleStyle},
      {ui.t("Plays sand_box.map. Change it in the map editor or in any text editor.",
            "玩的是 sand_box.map，可以用地图编辑器或任何文本编辑器修改。")},
  };
}

Lines editor_help_page(const Ui& ui) {
  Lines lines{{ui.t("The map editor", "地图编辑器"), kTitleStyle}, {}};
  const std::string text = ui.t(
      "Arrows, WASD, hjkl  move; Page Up, Page Down, Home and End by ten\n"
      "0 to 8              choose a tool\n"
      "Space               use it here\n"
      "P                   pen down or up: use it on every cell that you pass\n"
      "G                   choose its character\n"
      "+ and -             the snake's hearts\n"
      "U                   undo; a stroke of the pen goes as a whole\n"
      "T                   try the map\n"
      "V                   save; N saves under a new name\n"
      "Q                   leave\n"
      "\n"
      "A portal: Space on the entrance, and then Space on the exit, or B for both ways.\n"
      "The snake or an entity: Space on the head, walk along the body, Space again,\n"
      "and then a direction. With G, type all its characters, head first.",
      "方向键、WASD、hjkl  移动；Page Up、Page Down、Home、End 每次十格\n"
      "0 到 8              选择工具\n"
      "空格                在这里使用工具\n"
      "P                   落笔或抬笔：对经过的每一格使用工具\n"
      "G                   选择工具画出的字符\n"
      "+ 和 -              蛇的生命数\n"
      "U                   撤销；落笔画出的一笔会整笔撤销\n"
      "T                   试玩\n"
      "V                   保存；N 另存为\n"
      "Q                   离开\n"
      "\n"
      "传送门：在入口按空格，再到出口按空格；按 B 则是双向的。\n"
      "蛇或实体：在头部按空格，沿身体走一遍，再按空格，然后按一个方向。\n"
      "用 G 可以从头到尾输入它的全部字符。");
  for (const std::string_view line : split_lines(text)) lines.push_back({std::string(line)});
  return lines;
}

Lines scores_page(const Ui& ui, const saves::Records& records) {
  Lines lines{{ui.t("High scores", "最高分"), kTitleStyle}};
  if (records.tables.empty()) lines.push_back({ui.t("None yet.", "还没有记录。")});
  for (const auto& [table, scores] : records.tables) {
    lines.insert(lines.end(), {{}, {table_title(ui, table), {.bold = true}}});
    add_scores(ui, lines, scores, 0);
  }
  return lines;
}

Lines game_over_page(Ui& ui, const solo::Game& game, const std::vector<saves::Score>& scores,
                     std::size_t place, bool was_piloted) {
  Lines lines{{ui.t("Game over", "游戏结束"), kDangerStyle},
              {fate_text(ui, game)},
              {},
              {ui.t("Score {}   Length {}   Level {}", "得分 {}   长度 {}   等级 {}", game.score(),
                    game.body().size(), game.level()),
               {.bold = true}}};
  if (was_piloted) {
    lines.push_back({ui.t("The autopilot steered, so this is no high score.",
                          "这一局用过自动驾驶，不计入最高分。"),
                     kQuietStyle});
  }
  if (place == 1) lines.push_back({ui.t("A new record!", "新纪录！"), kAccentStyle});
  if (!game.words().empty())
    lines.insert(lines.end(), {{}, {ui.t("You spelled", "你拼出了"), kTitleStyle}});
  for (const solo::Word& word : game.words()) lines.push_back({"  " + word_text(ui, word)});
  if (!scores.empty())
    lines.insert(lines.end(), {{}, {ui.t("High scores", "最高分"), kTitleStyle}});
  add_scores(ui, lines, scores, place);
  return lines;
}

Lines findings_page(const Ui& ui, const Line& title, const std::string& file,
                    const solo::Findings& findings) {
  Lines lines{title, {}};
  for (const solo::Finding& finding : findings.listed)
    lines.push_back({finding.text(file, ui.is_chinese())});
  if (findings.count > findings.listed.size()) {
    lines.push_back({ui.t("and {} more", "另有 {} 条", findings.count - findings.listed.size())});
  }
  return lines;
}

}  // namespace snakepit::tui
