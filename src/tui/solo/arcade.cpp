#include "tui/solo/arcade.h"

#include <charconv>
#include <ctime>

#include "arcade/saves/folders.h"
#include "arcade/saves/map_shelf.h"
#include "arcade/solo/map_edits.h"
#include "core/error.h"
#include "core/short_seed.h"
#include "core/text.h"
#include "tui/solo/cockpit.h"
#include "tui/solo/editor.h"
#include "tui/solo/pages.h"
#include "tui/solo/round.h"

namespace snakepit::tui {
namespace {

std::string today() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  localtime_r(&now, &local);
  return fmt::format("{}-{:02}-{:02}", local.tm_year + 1900, local.tm_mon + 1, local.tm_mday);
}

// "20x36", with anything between the numbers.
std::optional<solo::Torus> size_in(std::string_view text) {
  std::array<int, 2> sides{};
  for (int& side : sides) {
    text.remove_prefix(std::min(text.find_first_of("0123456789"), text.size()));
    text = {std::from_chars(text.begin(), text.end(), side).ptr, text.end()};
    if (side < 1 || side > solo::kMaxMapSide) return std::nullopt;
  }
  return solo::Torus{sides[0], sides[1]};
}

class Arcade {
 public:
  explicit Arcade(const ArcadeOptions& options) : options_(options), ui_(options.wants_chinese) {}

  void run() {
    const saves::ShelvedMap sandbox =
        options_.map.empty() ? shelf_.maps()[0] : shelf_.at(options_.map);
    const std::array<std::function<void()>, 9> actions{
        [&] { play_classic(); },
        [&] { play_words(); },
        [&] { play_map(sandbox); },
        [&] { choose_map(); },
        [&] { choose_map_to_edit(); },
        [&] { ui_.show_page(scores_page(ui_, file_.records())); },
        [&] { change_settings(); },
        [&] { ui_.show_page(help_page(ui_)); },
        [&] {
          watch_autopilot(ui_,
                          {{}, &autopilot::strategies().back(), seed() % 1'000'000, UINT64_MAX});
        }};
    tell_troubles();
    if (options_.mode) actions[static_cast<std::size_t>(*options_.mode)]();
    Menu menu{
        logo(),
        {{ui_.t("Classic", "经典"),
          ui_.t("Eat, grow, and mind the barriers.", "吃食物，变长，小心路障。")},
         {ui_.t("WordSnake", "单词蛇"),
          ui_.t("Eat letters to spell CET-4 words.", "吃字母，拼四级单词。")},
         {ui_.t("SnakBox", "沙盒"), ui_.t("A map for you to change: {}",
                                          "一张可以随意修改的地图：{}", sandbox.path.string())},
         {ui_.t("More maps", "更多地图"),
          ui_.t("Yours go in {}", "你的地图请放在 {}", shelf_.user_maps().string())},
         {ui_.t("Map editor", "地图编辑器")},
         {ui_.t("High scores", "最高分")},
         {ui_.t("Settings", "设置")},
         {ui_.t("Help", "帮助")},
         {ui_.t("Autopilot", "自动驾驶"),
          ui_.t("Watch a snake fill the board by itself.", "看一条蛇自己填满棋盘。"), 'a'},
         {ui_.t("Quit", "退出")}}};
    if (options_.mode) menu.chosen = static_cast<std::size_t>(*options_.mode);
    while (ui_.choose(menu) && menu.chosen < actions.size()) actions[menu.chosen]();
  }

  void edit(const saves::ShelvedMap& shelved) {
    std::error_code ignored;
    if (!exists(shelved.path, ignored) && shelved.built_in.empty()) return edit_new(shelved.path);
    if (std::optional<solo::LoadedMap> loaded = load(shelved))
      open_editor(std::move(loaded->map), shelved.path);
  }

 private:
  std::uint64_t seed() const { return options_.seed.value_or(short_seed()); }

  void tell_troubles() {
    for (const Message& trouble : file_.take_troubles())
      ui_.show_page({{trouble.in(ui_.is_chinese())}});
  }

  // Returns whether to play again.
  bool play(solo::Game game, const std::string& mode, RoundOptions round) {
    round.speed = file_.records().speed;
    const std::string table = saves::table_at(round.speed, mode);
    round.title = with_speed(ui_, round.title, round.speed);
    round.best = file_.records().best(table);
    round.shows_hints = file_.records().shows_hints;
    round.is_stepwise = options_.is_stepwise;
    const bool was_piloted = play_round(ui_, game, round).was_piloted;
    std::size_t place = 0;
    if (!options_.is_stepwise && !was_piloted && game.score() > 0) {
      const saves::Score score{game.score(), static_cast<int>(game.body().size()), today()};
      file_.update([&](saves::Records& records) { place = records.add(table, score); });
    }
    if (!game.fate() && game.score() == 0) return false;
    const auto& tables = file_.records().tables;
    const Lines page = game_over_page(
        ui_, game, tables.contains(table) ? tables.at(table) : std::vector<saves::Score>(), place,
        was_piloted);
    const Key key =
        ui_.show_page(page, ui_.t("R again   Enter menu", "R 再来一局   回车 菜单"), "r");
    tell_troubles();
    return is_letter(key, 'r');
  }

  void play_classic() {
    while (play(solo::Game::classic(seed()), "classic", {ui_.t("Classic", "经典")})) continue;
  }

  void play_words() {
    const bool forwards = options_.spells_forwards || file_.records().spells_forwards;
    const solo::Spelling spelling = forwards ? solo::Spelling::forwards : solo::Spelling::backwards;
    while (play(solo::Game::word_snake(solo::classic_board(), seed(), spelling),
                forwards ? "word-forwards" : "word", {ui_.t("WordSnake", "单词蛇")})) {
    }
  }

  // Shows what is wrong with a map that cannot be played.
  std::optional<solo::LoadedMap> load(const saves::ShelvedMap& shelved) {
    const Line title{
        ui_.t("This map cannot be used: {}", "这张地图无法使用：{}", shelved.path.string()),
        kDangerStyle};
    try {
      solo::LoadedMap loaded = shelved.load();
      if (loaded.errors.count == 0) return loaded;
      ui_.show_page(findings_page(ui_, title, shelved.path.filename(), loaded.errors));
    } catch (const InputError& error) {
      ui_.show_page({title, {}, {ui_.t("{}", "{}", error.message())}});
    }
    return std::nullopt;
  }

  void play_map(const saves::ShelvedMap& shelved) {
    while (const std::optional<solo::LoadedMap> loaded = load(shelved)) {
      std::string title = shelved.path.filename();
      if (loaded->notes.count > 0) title += ui_.t(" (see map check)", "（见 map check 的提示）");
      const RoundOptions round{.title = title,
                               .has_wide_glyphs = solo::has_wide_glyphs(loaded->map)};
      if (!play(solo::Game(loaded->map, seed()), shelved.score_key, round)) return;
    }
  }

  Menu map_menu(const std::string& title, const std::vector<saves::ShelvedMap>& maps) const {
    Menu menu{{{title, kTitleStyle}}, {}};
    for (const saves::ShelvedMap& map : maps) {
      const std::string description = map.description().in(ui_.is_chinese());
      menu.entries.push_back({printable(map.path.stem().string()),
                              description.empty() ? map.path.string() : description});
    }
    return menu;
  }

  void choose_map() {
    const std::vector<saves::ShelvedMap> maps = shelf_.maps();
    Menu menu = map_menu(ui_.t("Maps", "地图"), maps);
    if (ui_.choose(menu)) play_map(maps[menu.chosen]);
  }

  void choose_map_to_edit() {
    const std::vector<saves::ShelvedMap> maps = shelf_.maps();
    Menu menu = map_menu(ui_.t("Edit which map?", "编辑哪张地图？"), maps);
    menu.entries.insert(menu.entries.begin(), Menu::Entry{ui_.t("A new map", "新地图")});
    if (!ui_.choose(menu)) return;
    if (menu.chosen == 0) return edit_new({});
    edit(maps[menu.chosen - 1]);
  }

  void edit_new(const std::filesystem::path& path) {
    const std::string question =
        ui_.t("Rows and columns, each from 1 to {}", "行数和列数，各为 1 到 {}", solo::kMaxMapSide);
    while (const std::optional<std::string> answer =
               ui_.ask(question, "20x36", [&] { ui_.screen().wipe(); })) {
      if (const std::optional<solo::Torus> size = size_in(*answer))
        return open_editor(solo::new_map(*size), path);
    }
  }

  void open_editor(solo::Map map, const std::filesystem::path& path) {
    edit_map(ui_, std::move(map), path, shelf_.user_maps(), file_.records().speed);
  }

  void change_settings() {
    Menu menu{{{ui_.t("Settings", "设置"), kTitleStyle}}, {}};
    while (true) {
      const saves::Records& now = file_.records();
      menu.entries = {
          {now.spells_forwards ? ui_.t("Spelling: forwards (c, a, t)", "拼写：顺着拼（c、a、t）")
                               : ui_.t("Spelling: backwards (t, a, c)", "拼写：倒着拼（t、a、c）")},
          {now.shows_hints ? ui_.t("Word hints: on", "单词提示：开")
                           : ui_.t("Word hints: off", "单词提示：关")},
          {ui_.t("Speed: {}", "速度：{}", speed_name(ui_, now.speed)),
           ui_.t("Each speed has high scores of its own.", "每种速度有各自的最高分。")}};
      if (!ui_.choose(menu)) return;
      // The opposite of what is shown, though another game may have changed the file since.
      const bool wanted = !(menu.chosen == 0 ? now.spells_forwards : now.shows_hints);
      const auto next_speed = static_cast<solo::Speed>((static_cast<std::size_t>(now.speed) + 1) %
                                                       solo::kSpeedNames.size());
      file_.update([&](saves::Records& records) {
        if (menu.chosen == 0) records.spells_forwards = wanted;
        if (menu.chosen == 1) records.shows_hints = wanted;
        if (menu.chosen == 2) records.speed = next_speed;
      });
      tell_troubles();
    }
  }

  const ArcadeOptions& options_;
  Ui ui_;
  saves::MapShelf shelf_ = saves::MapShelf::usual();
  saves::RecordFile file_{saves::user_folder()};
};

template <typename Use>
void with_arcade(const ArcadeOptions& options, Use use) {
  try {
    Arcade arcade(options);
    use(arcade);
  } catch (const TerminalGone&) {
    return;  // nobody is left to tell
  }
}

}  // namespace

void run_arcade(const ArcadeOptions& options) {
  with_arcade(options, [](Arcade& arcade) { arcade.run(); });
}

void run_editor(const ArcadeOptions& options) {
  with_arcade(options, [&](Arcade& arcade) { arcade.edit({options.map, ""}); });
}

}  // namespace snakepit::tui
