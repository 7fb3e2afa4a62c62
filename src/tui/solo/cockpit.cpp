#include "tui/solo/cockpit.h"

#include <algorithm>

#include "arcade/autopilot/flight.h"
#include "tui/solo/flight_view.h"

namespace snakepit::tui {
namespace {

using autopilot::Fate;

constexpr auto kStepsASecond = std::to_array({2, 5, 10, 20, 50, 100, 200, 500, 1000, 2000, 10000});
constexpr std::size_t kClassroomSpeed = 5;
constexpr std::chrono::milliseconds kFrameTime(25);

Message name_of(autopilot::Mode mode) {
  switch (mode) {
    case autopilot::Mode::greedy: return {"straight for the food", "直奔食物"};
    case autopilot::Mode::dodging: return {"dodging", "躲避"};
    case autopilot::Mode::to_lane: return {"heading for the lane", "前往边道"};
    case autopilot::Mode::lap: return {"first lap", "绕场一周"};
    case autopilot::Mode::lane: return {"on the lane", "沿边道巡逻"};
    case autopilot::Mode::sweeping: return {"sweeping", "扫荡"};
    case autopilot::Mode::cycle: return {"on the cycle", "沿哈密顿回路"};
    case autopilot::Mode::free_opening: return {"free opening", "自由开局"};
    case autopilot::Mode::streets: return {"one-way streets", "沿单行道"};
    case autopilot::Mode::escaping: break;
  }
  return {"taking the safe way", "走保底路线"};
}

class Cockpit {
 public:
  Cockpit(Ui& ui, const CockpitOptions& options)
      : ui_(ui), options_(options), view_(options.size), flight_(new_flight()) {}

  void run() {
    while (true) {
      draw();
      const auto start = std::chrono::steady_clock::now();
      const bool was_moving = is_moving();
      const auto wait = std::max(kFrameTime, std::chrono::milliseconds(1000 / speed()));
      const std::optional<Key> key = ui_.next_key(was_moving ? std::optional(wait) : std::nullopt);
      if (key && is_cancel(*key)) return;
      if (was_moving && key != Key::resumed) advance(start);
      if (key) take(*key);
    }
  }

 private:
  autopilot::Flight new_flight() const {
    return {options_.size, options_.strategy->make(options_.size), options_.seed};
  }
  int speed() const { return kStepsASecond[speed_]; }
  bool is_over() const {
    return flight_.fate() != Fate::playing || flight_.steps() >= options_.most_steps;
  }
  bool is_moving() const { return !is_paused_ && !is_over(); }

  // Steps that there is no time to plan are dropped, so that keys are still heard.
  void advance(std::chrono::steady_clock::time_point since) {
    const auto now = std::chrono::steady_clock::now();
    owed_ += std::chrono::duration<double>(now - since).count() * speed();
    for (; owed_ >= 1 && !is_over(); --owed_) {
      flight_.step();
      if (std::chrono::steady_clock::now() - now > 2 * kFrameTime) owed_ = 1;
    }
    played_ += std::chrono::steady_clock::now() - since;
  }

  void take(Key key) {
    const bool faster = key == key_of('+') || key == key_of('=') || key == Key::up;
    if (faster) speed_ = std::min(speed_ + 1, kStepsASecond.size() - 1);
    if ((key == key_of('-') || key == Key::down) && speed_ > 0) --speed_;
    if (key == key_of(' ') || is_letter(key, 'p')) is_paused_ = !is_paused_;
    if (key == key_of('.') || key == Key::right) {
      is_paused_ = true;
      if (!is_over()) flight_.step();
    }
    if (is_letter(key, 's')) {
      const auto& all = autopilot::strategies();
      options_.strategy = options_.strategy == &all.back() ? all.data() : options_.strategy + 1;
    }
    if (is_letter(key, 'r')) ++options_.seed;
    if (is_letter(key, 's') || is_letter(key, 'r')) {
      flight_ = new_flight();
      played_ = {};
      owed_ = 0;
    }
  }

  Line state() const {
    if (flight_.fate() == Fate::won) return {ui_.t("The board is full!", "填满了！"), kTitleStyle};
    if (flight_.fate() == Fate::died) return {ui_.t("It died.", "它死了。"), kDangerStyle};
    if (is_over()) return {ui_.t("Out of steps.", "步数用完了。"), kAccentStyle};
    return {ui_.t("{}: {}   {}", "{}：{}   {}", options_.strategy->name, name_of(flight_.mode()),
                  is_paused_ ? tr("paused", "已暂停") : tr("{} steps/s", "每秒 {} 步", speed())),
            kTitleStyle};
  }

  void draw() {
    ui_.screen().wipe();
    view_.draw(ui_.screen(), flight_.board(), flight_.planned());
    const auto seconds = static_cast<int>(played_.count());
    ui_.put_centred(0, {ui_.t("Foods {}/{}   Steps {}   Time {}:{:02}   Seed {}",
                              "食物 {}/{}   步数 {}   用时 {}:{:02}   种子 {}", flight_.foods(),
                              options_.size.cells() - 1, flight_.steps(), seconds / 60,
                              seconds % 60, options_.seed),
                        kAccentStyle});
    ui_.put_centred(1, state());
    ui_.put_centred(ui_.screen().rows() - 1,
                    {ui_.t("+/- speed   Space pause   . step   S strategy   R new game   Q quit",
                           "+/- 速度   空格 暂停   . 单步   S 换策略   R 新一局   Q 退出"),
                     kQuietStyle});
  }

  Ui& ui_;
  CockpitOptions options_;
  FlightView view_;
  autopilot::Flight flight_;
  std::size_t speed_ = kClassroomSpeed;
  bool is_paused_ = false;
  double owed_ = 0;
  std::chrono::duration<double> played_{};
};

}  // namespace

void watch_autopilot(Ui& ui, const CockpitOptions& options) {
  Cockpit(ui, options).run();
}

void watch_autopilot(const CockpitOptions& options, bool wants_chinese) {
  try {
    Ui ui(wants_chinese);
    watch_autopilot(ui, options);
  } catch (const TerminalGone&) {
    return;  // nobody is left to tell
  }
}

}  // namespace snakepit::tui
