#include "tui/viewer.h"

#include <fmt/core.h>

#include <algorithm>
#include <climits>

#include "core/text.h"
#include "game/ruleset.h"
#include "tui/board_picture.h"

namespace snakepit {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::array kTicksPerSecond{1, 2, 5, 10, 20, 50};
constexpr int kTableColumns = 36;
constexpr int kMinTextRows = 2;

class Viewer {
 public:
  Viewer(Film& film, Seat chosen, bool paused) : film_(film), chosen_(chosen), paused_(paused) {}

  void run(int first_index) {
    go_to(first_index);
    for (;;) {
      draw();
      const bool playing = !paused_ && !at_end_;
      const auto until_next =
          std::chrono::ceil<std::chrono::milliseconds>(next_tick_ - Clock::now());
      const std::optional<Key> key =
          screen_.read_key(playing ? std::optional(until_next) : std::nullopt);
      if (key == key_of('q') || key == Key::escape || key == Key::hung_up) return;
      if (key) {
        obey(*key);
      } else if (playing && Clock::now() >= next_tick_) {
        go_to(index_ + 1);
      }
    }
  }

 private:
  // False if there is no such frame.
  bool go_to(int index) {
    std::optional<Frame> frame = index < 0 ? std::nullopt : film_.frame(index);
    at_end_ = !frame && index > 0;
    next_tick_ = Clock::now() + std::chrono::milliseconds(1000) / kTicksPerSecond[speed_];
    if (!frame) return false;
    if (index < index_ || !frame->events.empty()) news_ = frame->events;
    index_ = index;
    frame_ = std::move(*frame);
    return true;
  }

  void step(int ticks) {
    paused_ = true;
    for (int left = std::abs(ticks); left > 0 && go_to(index_ + (ticks > 0 ? 1 : -1));) --left;
  }

  void go_to_next_event() {
    paused_ = true;
    while (go_to(index_ + 1) && frame_.events.empty()) continue;
  }

  void obey(Key key) {
    const std::size_t seats = frame_.position.snakes.size();
    if (key == key_of(' ') || key == key_of('p')) paused_ = !paused_;
    if (key == Key::right || key == key_of('l') || key == key_of('.')) step(1);
    if (key == Key::left || key == key_of('h') || key == key_of(',')) step(-1);
    if (key == Key::page_down) step(10);
    if (key == Key::page_up) step(-10);
    if (key == Key::home || key == key_of('g')) go_to(0);
    if (key == Key::end || key == key_of('G')) step(INT_MAX);
    if (key == key_of('d')) go_to_next_event();
    if (key == Key::down || key == key_of('j') || key == key_of('\t'))
      chosen_ = (chosen_ + 1) % seats;
    if (key == Key::up || key == key_of('k')) chosen_ = (chosen_ + seats - 1) % seats;
    if (key == key_of('+') || key == key_of('='))
      speed_ = std::min(speed_ + 1, kTicksPerSecond.size() - 1);
    if (key == key_of('-') && speed_ > 0) --speed_;
  }

  void draw() {
    screen_.wipe();
    const std::string state = at_end_   ? "the end"
                              : paused_ ? "paused"
                                        : fmt::format("{} ticks/s", kTicksPerSecond[speed_]);
    screen_.put(0, 0, fmt::format("{}  tick {}  {}", film_.title(), frame_.position.tick, state),
                {.bold = true});
    const Extent room{screen_.rows() - 2 - kMinTextRows, screen_.columns() - kTableColumns};
    const Extent board = draw_board(screen_, 1, room, frame_.position, chosen_);
    draw_table(board);
    draw_text(1 + board.rows);
    screen_.put(screen_.rows() - 1, 0,
                "space pause  left/right step  d next death  up/down snake  +/- speed  q quit",
                {.reversed = true});
    screen_.show();
  }

  // By seat, so that rows do not jump about. Scrolls to keep the chosen snake in view.
  void draw_table(Extent board) {
    const Position& position = frame_.position;
    const int left = board.columns + 1;
    const Drawing& drawing = position.ruleset->drawing;
    const Gauge& gauge = drawing.terminal_gauge.value ? drawing.terminal_gauge : drawing.gauge;
    screen_.put(1, left,
                fmt::format("   id         score len {:>4.4} bot",
                            gauge.value ? gauge.label.english : "shld"),
                {.bold = true});
    const auto visible = static_cast<std::size_t>(std::max(board.rows - 1, 1));
    const Seat first = chosen_ < visible ? 0 : chosen_ + 1 - visible;
    for (Seat seat = first; seat < std::min(position.snakes.size(), first + visible); ++seat) {
      const Snake& snake = position.snakes[seat];
      const int row = 2 + static_cast<int>(seat - first);
      const int column =
          screen_.put(row, left, fmt::format("{}{}", seat == chosen_ ? '>' : ' ', letter_of(seat)),
                      {.ink = {16, 0}, .paper = colour_of(seat, chosen_)});
      const std::string state =
          snake.alive() ? fmt::format("{:>3} {:>4}", snake.length(),
                                      gauge.value ? gauge.value(position, seat) : snake.shields)
                        : "dead";
      screen_.put(
          row, column,
          fmt::format(" {} {:>5} {:>8} {}", snake.id.text(), snake.score, state, film_.name(seat)),
          {.bold = rank_of(position, seat) == 1});
    }
  }

  void draw_text(int row) {
    const auto line = [&](std::string_view text, const Style& style) {
      const auto width = static_cast<std::size_t>(std::max(screen_.columns(), 4));
      do {
        const std::string_view part = cut_utf8(text, width);
        if (row < screen_.rows() - 1) screen_.put(row++, 0, part, style);
        text.remove_prefix(part.size());
      } while (!text.empty());
    };
    for (const std::string& event : news_) line(event, {.ink = {203, 1}, .bold = true});
    if (!frame_.moves[chosen_].empty()) line(frame_.moves[chosen_], {});
    for (const std::string_view logged : split_lines(frame_.logs[chosen_]))
      line(logged, {.ink = {244, -1}});
  }

  Film& film_;
  Screen screen_;
  Frame frame_;
  std::vector<std::string> news_;  // the latest events, which stay until there are new ones
  int index_ = 0;
  Seat chosen_;
  bool paused_;
  bool at_end_ = false;
  std::size_t speed_ = 3;
  Clock::time_point next_tick_;
};

}  // namespace

void watch(Film& film, Seat chosen, int first_index, bool paused) {
  Viewer(film, chosen, paused).run(first_index);
}

}  // namespace snakepit
