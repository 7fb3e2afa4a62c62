#include "game/bots/tour.h"

#include <algorithm>
#include <bitset>
#include <cmath>

#include "game/bots/terrain.h"

namespace snakepit {
namespace {

constexpr int kDepth = 24;
constexpr std::size_t kWidth = 100;
constexpr std::uint8_t kMostInACell = 4;
constexpr int kLatestShield = 7;  // beyond this the board is too uncertain to plan one

// Tuned by self-play against @greedy and @hunter. Worths and costs are in points.
constexpr double kPatience = 0.94;   // a point is worth this much of one a tick earlier
constexpr double kLateShare = 0.27;  // of food that a rival is expected to take first
constexpr double kPull = 1.35;       // of food that is still ahead
constexpr double kInTheWay = 1.9;    // a cell that a rival is expected in
constexpr double kNearAHead = 0.35;
constexpr double kOffCentre = 0.025;  // for each cell beyond the middle square, where food runs out
constexpr double kShieldWorth = 0.65;
constexpr double kShieldCost = 0.15;
constexpr double kGrowthWorth = 0.35;

constexpr std::size_t kMostMorsels = 192;
constexpr std::size_t kNearMorsels = 4;

struct Step {
  Cell cell;
  Heading heading;
  Move first;
  int shield_ticks = 0;
  bool has_shield = false;
  double worth = 0;
  double promise = 0;       // with the food that it is near
  std::uint64_t meals = 0;  // a hash of `eaten`
  std::bitset<kMostMorsels> eaten{};
};

double off_centre(BoardSize board, Cell cell) {
  constexpr double kHalfSquare = 7.5;
  return std::max(std::abs(cell.row - (board.rows - 1) / 2.0) - kHalfSquare, 0.0) +
         std::max(std::abs(cell.column - (board.columns - 1) / 2.0) - kHalfSquare, 0.0);
}

class TourSearch {
 public:
  TourSearch(const View& view, const View::Head& self, const Forecast& forecast)
      : view_(view), forecast_(forecast) {
    for (std::size_t tick = 0; tick < discounts_.size(); ++tick) {
      discounts_[tick] = tick == 0 ? 1 : discounts_[tick - 1] * kPatience;
    }
    for (const Cell cell : view.board) {
      if (view.food[cell] != Food::none) morsels_.push_back(cell);
    }
    std::ranges::stable_sort(morsels_, {}, [&](Cell cell) { return distance(cell, self.cell); });
    morsels_.resize(std::min(morsels_.size(), kMostMorsels));
    for (std::size_t index = 0; index < morsels_.size(); ++index) {
      numbers_[morsels_[index]] = static_cast<std::uint8_t>(index + 1);
    }
  }

  ByMove run(const View::Head& self, const ByMove& head_starts) {
    std::vector<Step> beam{
        {self.cell, self.heading, Move::shield, self.shield_ticks, view_.can_shield}};
    ByMove worths{};
    for (int tick = 1; tick <= kDepth; ++tick) {
      std::vector<Step> next;
      next.reserve(4 * beam.size());
      for (const Step& from : beam) {
        for (const Move move : {Move::left, Move::up, Move::right, Move::down, Move::shield}) {
          const double head_start = tick == 1 ? head_starts[static_cast<std::size_t>(move)] : 0;
          if (head_start != kNever) extend(from, move, tick, head_start, next);
        }
      }
      if (next.empty()) break;
      beam = narrowed(next);
    }
    worths.fill(kNever);
    for (const Step& step : beam) {
      double& worth = worths[static_cast<std::size_t>(step.first)];
      worth = std::max(worth, step.promise);
    }
    return worths;
  }

 private:
  double discount(int tick) const { return discounts_[static_cast<std::size_t>(tick)]; }

  double worth_at(Cell cell, int tick) const {
    const Food food = view_.food[cell];
    if (view_.is_spoilt(cell, tick) || view_.is_closed(cell, tick)) return 0;
    const double worth = food == Food::shield   ? kShieldWorth
                         : food == Food::growth ? kGrowthWorth
                                                : worth_of(food);
    const bool is_late = forecast_.entered[cell] != 0 && forecast_.entered[cell] <= tick;
    return worth * discount(tick) * (is_late && worth > 0 ? kLateShare : 1);
  }

  void extend(const Step& from, Move move, int tick, double head_start, std::vector<Step>& next) {
    Step step = from;
    step.worth += head_start;
    if (tick == 1) step.first = move;
    if (move == Move::shield) {
      if (!from.has_shield || (tick > 1 && from.shield_ticks > 0) || tick > kLatestShield) return;
      step.has_shield = false;
      step.shield_ticks = view_.shield_lasts;
      step.worth -= (kShieldCost + view_.shield_price) * discount(tick);
    } else {
      step.heading = static_cast<Heading>(move);
      step.cell = neighbour(from.cell, step.heading);
      if (step.heading == opposite(from.heading) || !view_.board.contains(step.cell) ||
          view_.fatal[step.cell])
        return;
    }
    if (step.shield_ticks > 0) {
      --step.shield_ticks;
    } else {
      if (view_.is_closed(step.cell, tick)) return;
      if (view_.clears[step.cell] > tick + (tick > 2 ? 1 : 0)) return;
      if (forecast_.is_taken(step.cell, tick)) step.worth -= kInTheWay * discount(tick);
      if (forecast_.nearest[step.cell] <= tick && tick <= 4)
        step.worth -= kNearAHead * discount(tick);
    }
    if (const std::size_t number = numbers_[step.cell]; number != 0 && !step.eaten[number - 1]) {
      step.eaten[number - 1] = true;
      step.meals ^= Random(number).next();
      step.worth += worth_at(step.cell, tick);
    }
    step.worth -= kOffCentre * discount(tick) * off_centre(view_.board, step.cell);
    step.promise = step.worth + kPull * pull_on(step, tick);
    next.push_back(step);
  }

  // The best of the few morsels that pay best from that cell.
  double pull_on(const Step& step, int tick) {
    std::array<std::uint8_t, kNearMorsels>& near = near_[step.cell];
    if (near[0] == 0) {
      std::array<double, kNearMorsels> pulls{};
      for (const Cell morsel : morsels_) {
        double pull = worth_at(morsel, tick + distance(morsel, step.cell));
        std::uint8_t number = numbers_[morsel];
        for (std::size_t place = 0; place < kNearMorsels && pull > pulls.back(); ++place) {
          if (pull <= pulls[place]) continue;
          std::swap(pull, pulls[place]);
          std::swap(number, near[place]);
        }
      }
    }
    double best = 0;
    for (const std::size_t number : near) {
      if (number == 0 || step.eaten[number - 1]) continue;
      const Cell morsel = morsels_[number - 1];
      best = std::max(best, worth_at(morsel, tick + distance(morsel, step.cell)));
    }
    return best;
  }

  // The most promising steps, with few in each cell so that the beam stays wide.
  static std::vector<Step> narrowed(const std::vector<Step>& steps) {
    std::vector<std::pair<double, std::size_t>> order;
    order.reserve(steps.size());
    for (const Step& step : steps) order.emplace_back(-step.promise, order.size());
    std::ranges::sort(order);
    View::Map<std::uint8_t> counts;
    View::Map<std::uint16_t> last_kind;
    std::vector<Step> kept;
    for (const auto& [minus_promise, index] : order) {
      const Step& step = steps[index];
      const auto kind =
          static_cast<std::uint16_t>(step.meals + 1 + static_cast<unsigned>(step.heading) +
                                     4U * static_cast<unsigned>(step.shield_ticks));
      if (counts[step.cell] == kMostInACell || last_kind[step.cell] == kind) continue;
      ++counts[step.cell];
      last_kind[step.cell] = kind;
      kept.push_back(step);
      if (kept.size() == kWidth) break;
    }
    return kept;
  }

  const View& view_;
  const Forecast& forecast_;
  std::array<double, kDepth + 2 * kMaxBoardSide> discounts_{};
  std::vector<Cell> morsels_;
  View::Map<std::uint8_t> numbers_;  // in `morsels_`, from 1
  View::Map<std::array<std::uint8_t, kNearMorsels>> near_;
};

}  // namespace

ByMove worth_of_tours(const View& view, const View::Head& self, const Forecast& forecast,
                      const ByMove& head_starts) {
  return TourSearch(view, self, forecast).run(self, head_starts);
}

}  // namespace snakepit
