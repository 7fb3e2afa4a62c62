#include "arcade/autopilot/critic/forecast.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>

#include "arcade/autopilot/vectorised.h"

namespace snakepit::autopilot {
namespace {

using Shade = Forecast::Shade;
using Picture = Forecast::Picture;

constexpr Shade kSolid = 255;
constexpr std::size_t kEnd = kArea - kRow;

// A picture covers the time in which this part of the body leaves. Some also guess that the head
// will have filled the cells that have been free for longest.
struct Period {
  float from;
  float to;
  bool is_refilled;
};

constexpr std::array<Period, 7> kPeriods{{{0, .15F, false},
                                          {.15F, .4F, false},
                                          {.4F, .7F, false},
                                          {.7F, 1, false},
                                          {.2F, .35F, true},
                                          {.5F, .65F, true},
                                          {.82F, .97F, true}}};

// Each measure is a sum of differences, for which processors have an instruction.
int gap(Shade one, Shade other) {
  return std::abs(one - other);
}

Shade darker(Shade one, Shade other) {
  return one > other ? one : other;
}

Shade lighter(Shade one, Shade other) {
  return one < other ? one : other;
}

float in_cells(int sum) {
  return static_cast<float>(sum) / kSolid;
}

SNAKEPIT_VECTORISED int contrast(const Shade* shades, std::size_t from, std::size_t to,
                                 std::size_t offset) {
  int sum = 0;
  for (std::size_t at = from; at < to; ++at) sum += gap(shades[at], shades[at + offset]);
  return sum;
}

// Down the columns: body that is one cell thick, and alleys that are one, two and four cells wide.
SNAKEPIT_VECTORISED void sum_narrows(const Shade* shades, int* sums) {
  int thin = 0;
  int one = 0;
  int two = 0;
  int four = 0;
  for (std::size_t at = 0; at < kEnd - kRow; ++at) {
    const auto down = [&](std::size_t rows) { return shades[at + rows * kRow]; };
    const auto alley = [&](Shade floor, Shade far_side) {
      return gap(darker(lighter(down(0), far_side), floor), floor);
    };
    const Shade pair = darker(down(1), down(2));
    thin += gap(down(1), lighter(down(1), darker(down(0), down(2))));
    one += alley(down(1), down(2));
    two += alley(pair, down(3));
    four += alley(darker(pair, darker(down(3), shades[at + 4 * kRow])), shades[at + 5 * kRow]);
  }
  sums[0] += thin;
  sums[1] += one;
  sums[2] += two;
  sums[3] += four;
}

// Down the columns: body with free cells on both sides of it, however far, and the reverse.
SNAKEPIT_VECTORISED void sum_hollows(const Shade* shades, int* sums) {
  using Row [[gnu::vector_size(kRow)]] = Shade;
  std::array<Shade, kArea> least;  // so far down, and then of both ways
  std::array<Shade, kArea> most;
  Row low = ~Row{};
  Row high{};
  Row row;
  for (std::size_t at = kRow; at < kEnd; at += kRow) {
    std::memcpy(&row, shades + at, kRow);
    low = row < low ? row : low;
    high = row > high ? row : high;
    std::memcpy(&least[at], &low, kRow);
    std::memcpy(&most[at], &high, kRow);
  }
  low = ~Row{};
  high = Row{};
  for (std::size_t at = kEnd - kRow; at >= kRow; at -= kRow) {
    std::memcpy(&row, shades + at, kRow);
    low = row < low ? row : low;
    high = row > high ? row : high;
    std::memcpy(&row, &least[at], kRow);
    row = row > low ? row : low;
    std::memcpy(&least[at], &row, kRow);
    std::memcpy(&row, &most[at], kRow);
    row = row < high ? row : high;
    std::memcpy(&most[at], &row, kRow);
  }
  int body = 0;
  int free = 0;
  for (std::size_t at = kRow; at < kEnd; ++at) {
    body += gap(shades[at], least[at]);
    free += gap(shades[at], most[at]);
  }
  sums[0] += body;
  sums[1] += free;
}

// The body on the border, the clockwise blocks that it touches, and the others that it fills.
SNAKEPIT_VECTORISED void add_places(const Shade* shades, const Forecast::Masks& masks,
                                    FeatureList& features) {
  int border = 0;
  int touched = 0;
  int filled = 0;
  Shade outside = 0;
  for (std::size_t at = kRow; at < kEnd; ++at) {
    const Shade* block = shades + at;
    const auto within = [&](const Picture& mask, Shade shade) {
      return gap(mask[at], static_cast<Shade>(mask[at] & ~shade));
    };
    border += within(masks.border, block[0]);
    outside = darker(outside, lighter(masks.border[at], block[0]));
    touched += within(masks.clockwise,
                      darker(darker(block[0], block[1]), darker(block[kRow], block[kRow + 1])));
    filled += within(masks.counter,
                     lighter(lighter(block[0], block[1]), lighter(block[kRow], block[kRow + 1])));
  }
  for (const int sum : {border, touched, filled}) features.add(in_cells(sum));
  features.add(10 * in_cells(outside));
  features.add(in_cells(outside) * in_cells(border));
}

// Along the rows: the mean distance between two free cells, and from the head; and how far the
// free cells lie from the middle, and to one side.
SNAKEPIT_VECTORISED void sum_spread(const Shade* shades, std::size_t head, float* sums) {
  std::array<std::uint16_t, kRow> solid{};
  for (std::size_t at = kRow; at < kEnd; at += kRow) {
    for (std::size_t column = 0; column < kRow; ++column)
      solid[column] = static_cast<std::uint16_t>(solid[column] + shades[at + column]);
  }
  int total = 1;
  int from_head = 0;
  int first = 0;
  int second = 0;
  for (int column = 0; column < static_cast<int>(kRow); ++column) {
    const int free = kCriticSide * kSolid - solid[static_cast<std::size_t>(column)];
    const int offset = 2 * column - kCriticSide - 1;
    total += free;
    from_head += free * std::abs(column - static_cast<int>(head));
    first += free * offset;
    second += free * offset * offset;
  }
  std::int64_t apart = 0;
  std::int64_t before = 0;
  for (const int sum : solid) {
    before += kCriticSide * kSolid - sum;
    apart += before * (total - before);
  }
  const auto mean = [&](auto sum) { return static_cast<float>(sum) / static_cast<float>(total); };
  sums[0] += 2 * mean(mean(apart));
  sums[1] += mean(from_head);
  sums[2] += mean(second) / kCriticSide;
  sums[3] += mean(first) * mean(first) / kCriticSide;
}

// `turned` has rows for columns, so that loops which run down serve both ways.
void add_measures(const Shade* upright, const Shade* turned, Spot head, FeatureList& features) {
  std::array<int, 11> sums{};
  std::array<float, 4> spread{};
  for (const Shade* shades : {upright, turned}) {
    const auto down = [&](std::size_t rows) {
      return contrast(shades, kRow, kEnd - rows * kRow, rows * kRow);
    };
    sums[0] += down(1);
    sums[1] += down(2);
    sums[2] += down(4);
    sums[3] += down(8);
    sum_narrows(shades, &sums[4]);
    sum_hollows(shades, &sums[8]);
    sum_spread(shades, shades == upright ? head % kRow : head / kRow, spread.data());
  }
  sums[10] = contrast(upright, 0, kEnd, kRow - 1) + contrast(upright, 0, kEnd, kRow + 1);
  for (const int sum : sums) features.add(in_cells(sum));
  for (const float value : spread) features.add(value);
}

}  // namespace

Forecast::Forecast(const Town& town) {
  for (const Spot spot : town.spots()) {
    const Cell cell = town.cell_of(spot);
    masks_.inside[spot] = kSolid;
    if (town.walls(spot) > 0) masks_.border[spot] = kSolid;
    if ((cell.row + cell.column) % 2 == 0 && std::max(cell.row, cell.column) < kCriticSide - 1)
      (cell.row % 2 == 0 ? masks_.clockwise : masks_.counter)[spot] = kSolid;
  }
}

void Forecast::mix_shades(int length) {
  const auto body = static_cast<float>(length);
  const float free = kCriticCells - body;
  const auto share = [](float part) { return std::clamp(part, 0.0F, 1.0F); };
  for (std::size_t picture = 0; picture < kPictures; ++picture) {
    const Period period = kPeriods[picture];
    const float now = body * (period.from + period.to) / 2;
    shades_[picture].clear();
    for (float time = 0; time <= body; ++time) {
      const float left = share((time / body - period.from) / (period.to - period.from));
      const float refilled =
          time == 0 ? share(now / free / 1.2F) : share((now - time) / free - 0.5F);
      const float shade = std::max(left, period.is_refilled ? refilled : 0);
      shades_[picture].push_back(static_cast<Shade>(kSolid * shade));
    }
  }
}

void Forecast::add_features(const Timetable& snake, FeatureList& features) {
  if (shades_[0].size() != snake.body.size() + 1) mix_shades(snake.length());
  std::array<Spot, kCriticCells> turned_body;
  std::ranges::transform(snake.body, turned_body.begin(), [](Spot spot) {
    return static_cast<Spot>(spot % kRow * kRow + spot / kRow);
  });
  const std::size_t length = snake.body.size();
  const Spot* body = snake.body.data();
  for (const std::vector<Shade>& table : shades_) {
    const Shade* shades = table.data();
    Picture upright;
    std::ranges::transform(masks_.inside, upright.begin(), [free = shades[0]](Shade inside) {
      return static_cast<Shade>(free | ~inside);
    });
    Picture turned = upright;
    for (std::size_t index = 0; index < length; ++index)
      upright[body[index]] = turned[turned_body[index]] = shades[index + 1];
    add_measures(upright.data(), turned.data(), snake.head(), features);
    add_places(upright.data(), masks_, features);
  }
}

}  // namespace snakepit::autopilot
