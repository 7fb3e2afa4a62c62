#include "tui/solo/round.h"

#include <algorithm>

#include "arcade/solo/pilot.h"
#include "arcade/solo/turn_queue.h"
#include "core/letters.h"
#include "tui/solo/board_view.h"

namespace snakepit::tui {
namespace {

using Clock = std::chrono::steady_clock;
using std::chrono::milliseconds;

constexpr int kCounts = 3;
constexpr milliseconds kTimeForACount(500);
constexpr milliseconds kTimeToSeeTheCrash(700);
constexpr int kStepsToShowAWord = 30;
constexpr int kStepsToShowARefusal = 15;

class Round {
 public:
  Round(Ui& ui, solo::Game& game, const RoundOptions& options)
      : ui_(ui),
        game_(game),
        options_(options),
        view_(game.size(), options.has_wide_glyphs, {1, 1}),
        can_be_piloted_(solo::Pilot::can_play(game)) {}

  RoundEnd play() {
    count_down();
    while (!game_.fate()) {
      draw();
      const milliseconds left = std::chrono::ceil<milliseconds>(due_ - Clock::now());
      const std::optional<Key> key =
          ui_.next_key(options_.is_stepwise ? std::nullopt : std::optional(left));
      if (key && !take(*key)) return end_;
      if (!options_.is_stepwise && Clock::now() >= due_) tick();
    }
    // Keys that were meant for the snake must not close the next screen.
    for (const auto end = Clock::now() + kTimeToSeeTheCrash; Clock::now() < end;) {
      draw();
      ui_.next_key(std::chrono::ceil<milliseconds>(end - Clock::now()));
    }
    return end_;
  }

 private:
  // These two return whether to play on.
  bool take(Key key) {
    const std::optional<Heading> turn = heading_of(key);
    if (turn) steer(*turn);
    if (key == key_of('\t')) toggle_pilot();
    if (options_.is_stepwise && (turn || key == key_of('.'))) step();
    // Only at the start: after a pause, the key that ended it may still be held.
    if (turn && game_.steps() == 0) skip_count();
    if (is_cancel(key)) {
      if (wants_to_quit()) return false;
      count_down();
    }
    const bool is_interrupted =
        (key == Key::resize || key == Key::resumed) && !options_.is_stepwise;
    return is_interrupted || is_letter(key, 'p') || key == key_of(' ') ? pause() : true;
  }

  bool pause() {
    count_ = 0;
    while (true) {
      draw();
      ui_.put_box(
          {{ui_.t("Paused", "已暂停"), {.bold = true}},
           {ui_.t("Space or a direction goes on   Q quits", "空格或方向键 继续   Q 退出")}});
      const Key key = ui_.wait_key();
      if (is_cancel(key) && wants_to_quit()) return false;
      if (const std::optional<Heading> turn = heading_of(key)) steer(*turn);
      if (heading_of(key) || is_confirm(key) || is_letter(key, 'p')) break;
    }
    count_down();
    return true;
  }

  bool wants_to_quit() {
    count_ = 0;
    return ui_.confirm(ui_.t("Quit this game?", "退出这一局？"), [&] { draw(); });
  }

  void steer(Heading turn) {
    pilot_.reset();
    turns_.add(turn, game_.heading());
  }

  void toggle_pilot() {
    if (!can_be_piloted_) {
      refusal_until_ = game_.steps() + kStepsToShowARefusal;
    } else if (pilot_) {
      pilot_.reset();
      count_down();
    } else {
      pilot_.emplace();
      turns_ = {};
      if (count_ > 0) skip_count();
    }
  }

  void count_down() {
    count_ = options_.is_stepwise ? 0 : kCounts;
    due_ = Clock::now() + kTimeForACount;
  }

  void skip_count() {
    count_ = 0;
    due_ = Clock::now();
  }

  void tick() {
    count_ = std::max(count_ - 1, 0);
    if (count_ > 0) {
      due_ = Clock::now() + kTimeForACount;
    } else {
      step();
    }
  }

  void step() {
    const std::size_t words = game_.words().size();
    end_.was_piloted = end_.was_piloted || pilot_;
    game_.step(pilot_ ? pilot_->turn(game_) : turns_.take());
    if (game_.words().size() > words) word_until_ = game_.steps() + kStepsToShowAWord;
    // Steady, but with no rush to catch up after a stall.
    const std::chrono::microseconds delay = solo::at_speed(game_.delay(), options_.speed);
    due_ = std::max(due_ + delay, Clock::now() + delay / 2);
  }

  void draw() {
    Screen& screen = ui_.screen();
    screen.wipe();
    view_.draw(screen, game_.sights(), game_.body().front());
    draw_status();
    ui_.put_centred(view_.row_below(), footer());
    if (const std::optional<solo::Fate>& fate = game_.fate()) {
      view_.put(screen, fate->cell, '*', {.ink = kDangerStyle.ink, .bold = true, .reversed = true});
    } else if (count_ > 0) {
      // On the head, where the player is looking; a box would hide the snake.
      view_.put(screen, game_.body().front(), static_cast<solo::Glyph>('0' + count_),
                {.ink = kAccentStyle.ink, .bold = true, .reversed = true});
    }
  }

  void draw_status() {
    Screen& screen = ui_.screen();
    constexpr int kRoomForWords = 36;
    const bool is_narrow = screen.columns() < kRoomForWords;
    const auto figure = [&](const char* sign, const std::string& name, int value) {
      return is_narrow ? fmt::format("{}{} ", sign, value) : fmt::format("{} {}   ", name, value);
    };
    const int best = end_.was_piloted ? options_.best : std::max(options_.best, game_.score());
    const Lines parts{{figure("#", ui_.t("Score", "得分"), game_.score()), kAccentStyle},
                      {figure("+", ui_.t("Hearts", "生命"), game_.hearts()), kDangerStyle},
                      {figure("L", ui_.t("Level", "等级"), game_.level()), kTitleStyle},
                      {figure("^", ui_.t("Best", "最高"), best), {}},
                      {options_.title, kQuietStyle}};
    int width = 0;
    for (const Line& part : parts) width += width_of(part.text);
    int column = std::max((screen.columns() - width) / 2, 0);
    for (const Line& part : parts)
      column = screen.put(view_.first_row() - 1, column, part.text, part.style);
  }

  Line footer() {
    if (game_.fate()) return {fate_text(ui_, game_), kDangerStyle};
    if (game_.steps() < refusal_until_) return {refusal(), kDangerStyle};
    if (count_ > 0) return {ui_.t("Get ready: {}", "准备：{}", count_), kAccentStyle};
    if (pilot_) {
      return {ui_.t("Autopilot, so no high score   Tab or a direction takes over",
                    "自动驾驶中，不计最高分   Tab 或方向键 收回"),
              kAccentStyle};
    }
    if (game_.spelling()) return spelling_line();
    if (std::string way = way_to_food(); !way.empty())
      return {std::move(way), style_of(solo::Thing::food)};
    return {ui_.t("Arrows, WASD or hjkl turn   Space pause   {}Q quit",
                  "方向键、WASD 或 hjkl 转向   空格 暂停   {}Q 退出",
                  can_be_piloted_ ? ui_.t("Tab autopilot   ", "Tab 自动驾驶   ") : ""),
            kQuietStyle};
  }

  std::string refusal() const {
    if (game_.spelling()) return ui_.t("The autopilot cannot spell.", "自动驾驶不会拼单词。");
    return ui_.t("No autopilot with portals, entities, or floor that barriers shut off.",
                 "地图上有传送门、实体或被路障围住的空地时，不能自动驾驶。");
  }

  // Also marks the letters that would finish a word.
  Line spelling_line() {
    const bool is_backwards = game_.spelling() == solo::Spelling::backwards;
    std::string tail = game_.tail_letters();
    if (tail.empty() && game_.steps() >= word_until_) {
      return {
          is_backwards
              ? ui_.t("Spell from the end: eat t, a, c for cat", "倒着拼：依次吃 t、a、c 得到 cat")
              : ui_.t("Spell forwards: eat c, a, t for cat", "顺着拼：依次吃 c、a、t 得到 cat"),
          kQuietStyle};
    }
    const std::map<char, solo::Word> hints =
        options_.shows_hints ? game_.hints() : std::map<char, solo::Word>();
    for (const auto& [index, item] : game_.items()) {
      if (!hints.contains(static_cast<char>(item.glyph))) continue;
      view_.put(ui_.screen(), item.cell, item.glyph - 'a' + 'A', kAccentStyle);
    }
    if (game_.steps() < word_until_) return {word_text(ui_, game_.words().back()), kTitleStyle};
    if (is_backwards) std::ranges::reverse(tail);
    std::string text = is_backwards ? "_" + tail : tail + "_";
    for (const auto& [letter, word] : hints) {
      text += fmt::format("  {}:{}", static_cast<char>(letter - 'a' + 'A'), word.spelling);
    }
    return {std::move(text), kAccentStyle};
  }

  // Empty while some is in view.
  std::string way_to_food() const {
    constexpr int kMostLookedAt = 200;  // a map may be strewn with it
    const Cell head = game_.body().front();
    std::optional<Cell> nearest;
    int count = 0;
    for (const auto& [index, item] : game_.items()) {
      if (++count > kMostLookedAt) return "";
      if (item.kind != solo::ItemKind::food) continue;
      if (view_.shows(item.cell)) return "";
      if (!nearest || distance(head, item.cell) < distance(head, *nearest)) nearest = item.cell;
    }
    if (!nearest) return "";
    const int down = nearest->row - head.row;
    const int right = nearest->column - head.column;
    return ui_.t("Food: {} {}, {} {}", "食物：{1} {0} 格，{3} {2} 格", std::abs(down),
                 down < 0 ? Message{"up", "向上"} : Message{"down", "向下"}, std::abs(right),
                 right < 0 ? Message{"left", "向左"} : Message{"right", "向右"});
  }

  Ui& ui_;
  solo::Game& game_;
  const RoundOptions& options_;
  BoardView view_;
  bool can_be_piloted_;
  std::optional<solo::Pilot> pilot_;
  solo::TurnQueue turns_;
  Clock::time_point due_;  // the next step or count
  int count_ = 0;
  int word_until_ = 0;
  int refusal_until_ = 0;
  RoundEnd end_;
};

}  // namespace

RoundEnd play_round(Ui& ui, solo::Game& game, const RoundOptions& options) {
  return Round(ui, game, options).play();
}

std::string fate_text(const Ui& ui, const solo::Game& game) {
  if (!game.fate()) return ui.t("You left the game.", "你退出了这一局。");
  switch (game.fate()->killer) {
    case solo::Killer::wall: return ui.t("You hit a wall.", "你撞上了墙。");
    case solo::Killer::barrier:
      return ui.t("A barrier took your last heart.", "路障夺走了你最后一点生命。");
    case solo::Killer::itself: return ui.t("You bit yourself.", "你咬到了自己。");
    case solo::Killer::entity: break;
  }
  return game.spelling()
             ? ui.t("You ran into a word that you had spelled.", "你撞上了自己拼出的单词。")
             : ui.t("You ran into an entity.", "你撞上了实体。");
}

std::string word_text(Ui& ui, const solo::Word& word) {
  return fmt::format("{}  {}", word.spelling, ui.screen().has_chinese() ? word.meaning : "");
}

}  // namespace snakepit::tui
