#include "coach/rescue.h"

#include <algorithm>
#include <deque>
#include <set>

namespace snakepit::coach {
namespace {

constexpr int kMostTicksTried = 50'000;  // for one death

class EscapeSearch {
 public:
  EscapeSearch(const Replay& replay, Seat seat, int goal)
      : replay_(replay), seat_(seat), goal_(goal) {}

  // With no moves if none saves. `played` is known not to.
  Rescue rescue_from(const Position& position, std::optional<Move> played) {
    Rescue rescue{.tick = position.tick + 1};
    const Move ahead = toward(position.snakes[seat_].heading);
    const Position straight_on = after(position, ahead);
    for (const Move move : answers_in(position)) {
      if (move == played || (move == Move::shield && !rescue.moves.empty())) continue;
      const Position next = after(position, move);
      if (move != ahead && next == straight_on) continue;
      std::vector<Move> line{move};
      if (!escapes(next, line)) continue;
      rescue.moves.push_back(move);
      if (rescue.escape.empty()) rescue.escape = std::move(line);
    }
    std::ranges::sort(rescue.moves);
    return rescue;
  }

  bool has_given_up() const { return ticks_tried_ > kMostTicksTried; }

 private:
  // Lines that agree in this are taken to end alike, or a pocket would have millions of them.
  using Outline = std::array<int, 9>;

  Outline outline_of(const Position& position) const {
    const Snake& own = position.snakes[seat_];
    return {position.tick,
            position.board().number_of(own.head()),
            static_cast<int>(own.heading),
            own.length(),
            own.growth,
            own.score,
            own.shields,
            own.shield_ticks,
            static_cast<int>(std::ranges::count_if(position.snakes, &Snake::alive))};
  }

  // Straight on first and the shield last, which makes for an escape that is easy to follow.
  std::vector<Move> answers_in(const Position& position) const {
    const Heading ahead = position.snakes[seat_].heading;
    std::vector<Move> moves{toward(ahead)};
    for (const Heading heading : kHeadings) {
      if (heading != ahead) moves.push_back(toward(heading));
    }
    if (position.ruleset->answers.has_shield) moves.push_back(Move::shield);
    return moves;
  }

  Position after(const Position& position, Move move) {
    ++ticks_tried_;
    const auto index = static_cast<std::size_t>(position.tick - replay_.setup.start.tick);
    Answers answers(position.snakes.size());
    for (Seat other = 0; other < answers.size(); ++other) {
      const Snake& snake = position.snakes[other];
      if (!snake.alive()) continue;
      if (index < replay_.answers.size()) answers[other] = replay_.answers[index][other];
      if (!answers[other] && !replay_.bots[other].faults.contains(position.tick + 1))
        answers[other] = toward(snake.heading);
    }
    answers[seat_] = move;
    return replay_.setup.rules.after(position, answers);
  }

  // Adds the moves to `line` if it does.
  bool escapes(const Position& position, std::vector<Move>& line) {
    if (!position.snakes[seat_].alive()) return false;
    if (position.tick >= goal_ || has_ended(position)) return true;
    if (has_given_up() || doomed_.contains(outline_of(position))) return false;
    for (const Move move : answers_in(position)) {
      line.push_back(move);
      if (escapes(after(position, move), line)) return true;
      line.pop_back();
    }
    doomed_.insert(outline_of(position));
    return false;
  }

  const Replay& replay_;
  Seat seat_;
  int goal_;
  int ticks_tried_ = 0;
  std::set<Outline> doomed_;  // the goal is the same from every tick, so this holds for them all
};

}  // namespace

std::optional<Rescue> find_rescue(const Replay& replay, Seat seat) {
  std::deque<std::pair<Position, std::optional<Move>>> latest_first;
  replay.play_back([&](const Position& position, const Answers& answers) {
    if (!position.snakes[seat].alive()) return;
    latest_first.emplace_front(position, answers[seat]);
    if (std::ssize(latest_first) > kTicksSearchedBack + 1) latest_first.pop_back();
  });
  if (latest_first.empty()) return std::nullopt;
  const int death = latest_first.front().first.tick + 1;
  EscapeSearch search(replay, seat,
                      std::min(death + kTicksToOutlive, replay.setup.rules.settings.ticks));
  for (const auto& [position, played] : latest_first) {
    Rescue rescue = search.rescue_from(position, played);
    if (search.has_given_up()) break;  // it may lack a move that saves
    if (!rescue.moves.empty()) return rescue;
  }
  return std::nullopt;
}

}  // namespace snakepit::coach
