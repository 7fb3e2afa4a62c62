#include "arcade/autopilot/critic/survey.h"

#include <algorithm>
#include <cassert>
#include <cmath>

#include "arcade/autopilot/critic/packing.h"
#include "arcade/autopilot/vectorised.h"

namespace snakepit::autopilot {
namespace {

constexpr std::array kPairDistances{1, 3, 6};

// Pairs of cells: by how much their times differ, and 1 for those of each kind.
struct Seams {
  static constexpr std::size_t kEachWay = kCriticSide * kRow;

  std::array<Time, 2 * kEachWay> apart;
  std::array<Time, 2 * kEachWay> are_real;
  std::array<Time, 2 * kEachWay> have_free_cell;
  std::array<Time, 2 * kEachWay> have_young_cell;
};

SNAKEPIT_VECTORISED void find_seams(const Time* __restrict opens, const Time* __restrict are_real,
                                    std::size_t offset, Time young, std::size_t first,
                                    Seams& __restrict seams) {
  for (std::size_t at = 0; at < Seams::kEachWay; ++at) {
    const Time early = std::min(opens[at], opens[at + offset]);
    const Time late = std::max(opens[at], opens[at + offset]);
    seams.apart[first + at] = static_cast<Time>((late - early) * are_real[at]);
    seams.are_real[first + at] = are_real[at];
    seams.have_free_cell[first + at] = static_cast<Time>(early == 0);
    seams.have_young_cell[first + at] = static_cast<Time>(late > young);
  }
}

SNAKEPIT_VECTORISED void add_seam_sums(const Seams& seams, Time most, FeatureList& features) {
  int all = 0;
  int bare = 0;
  int lasting = 0;
  for (std::size_t at = 0; at < seams.apart.size(); ++at) {
    const Time apart = seams.apart[at] < most ? seams.apart[at] : most;
    all += apart * seams.are_real[at];
    bare += apart * seams.have_free_cell[at];
    lasting += apart * seams.have_young_cell[at];
  }
  for (const int sum : {all, bare, lasting})
    features.add(static_cast<float>(sum) / static_cast<float>(most));
}

// Sums over some cells, which give their middle and their spread.
struct Cloud {
  int cells = 0;
  int rows = 0;
  int columns = 0;
  int squares = 0;

  Cloud operator+(const Cloud& other) const {
    return {cells + other.cells, rows + other.rows, columns + other.columns,
            squares + other.squares};
  }

  float spread() const {
    const int sum = squares * cells - rows * rows - columns * columns;
    return std::sqrt(static_cast<float>(sum)) / static_cast<float>(std::max(cells, 1));
  }
};

Cloud cloud_of(std::span<const Spot> spots) {
  Cloud cloud{.cells = static_cast<int>(spots.size())};
  for (const Spot spot : spots) {
    const auto row = static_cast<int>(spot / kRow) - kCriticSide / 2;
    const auto column = static_cast<int>(spot % kRow) - kCriticSide / 2;
    cloud = cloud + Cloud{0, row, column, row * row + column * column};
  }
  return cloud;
}

// A stretch of the body that lies close together will leave room that does.
void add_stretches(const Timetable& snake, FeatureList& features) {
  std::array<Cloud, 8> clouds;
  const auto start = [&](std::size_t part) { return snake.body.size() * part / clouds.size(); };
  for (std::size_t part = 0; part < clouds.size(); ++part)
    clouds[part] = cloud_of(std::span(snake.body).first(start(part + 1)).subspan(start(part)));
  for (std::size_t first = 0; first < clouds.size(); ++first) {
    Cloud joined;
    for (std::size_t count = 1; count <= 4 && first + count <= clouds.size(); ++count) {
      joined = joined + clouds[first + count - 1];
      if (count != 3) features.add(joined.spread());
    }
  }
}

void add_ends(const Town& town, const Timetable& snake, FeatureList& features) {
  const auto inland = [&](Spot spot) {
    const Cell cell = town.cell_of(spot);
    return std::min<int>(
        {cell.row, cell.column, kCriticSide - 1 - cell.row, kCriticSide - 1 - cell.column});
  };
  features.add(inland(snake.head()));
  features.add(std::min(inland(snake.head()), 4));
  features.add(inland(snake.body[0]));
  for (const std::size_t eighths : {0U, 1U, 3U, 5U}) {
    const Spot spot = snake.body[snake.body.size() * eighths / 8];
    features.add(distance(town.cell_of(snake.head()), town.cell_of(spot)));
  }
  const auto since_border = static_cast<float>(snake.length() - outside_opens(snake));
  for (const float most : {1.0F, 30.0F, 100.0F})
    features.add(10 * std::min(since_border / most, 1.0F));
}

}  // namespace

Survey::Survey(const Town& town, const Roads& roads)
    : town_(town), roads_(roads), flood_(town, roads), forecast_(town) {
  for (const int apart : kPairDistances) {
    for (const Cell way : {Cell(0, apart), Cell(apart, 0)}) {
      Pairs pairs{static_cast<std::size_t>(way.row * town.stride() + way.column),
                  std::vector<Time>(kArea)};
      for (const Spot spot : town.spots()) {
        const Cell cell = town.cell_of(spot);
        if (town.size().contains({cell.row + way.row, cell.column + way.column}))
          pairs.mask[spot] = 1;
      }
      pairs_.push_back(std::move(pairs));
    }
  }
}

// A cell stays free for about as many steps as there are free cells. So a seam between two times
// costs more the further apart they are, but only up to about that many steps.
void Survey::add_seams(const Timetable& snake, FeatureList& features) const {
  const int free = kCriticCells - snake.length();
  std::array<Time, kArea + kPairDistances.back() * kRow> opens{};
  std::ranges::copy(snake.opens, opens.begin());
  std::array<Seams, kPairDistances.size()> seams;
  for (std::size_t index = 0; index < pairs_.size(); ++index) {
    find_seams(&opens[kRow], &pairs_[index].mask[kRow], pairs_[index].offset,
               static_cast<Time>(snake.length() * 2 / 3), index % 2 * Seams::kEachWay,
               seams[index / 2]);
  }
  const auto add = [&](std::size_t distance, int most) {
    add_seam_sums(seams[distance], static_cast<Time>(std::clamp(most, 1, snake.length())),
                  features);
  };
  const int lasting = std::min(free, snake.length() * 3 / 4);
  for (const int most : {12, lasting / 4, lasting / 2, lasting * 3 / 4, lasting, free * 3 / 2})
    add(0, most);
  for (const int most : {lasting / 3, lasting, free * 2}) add(1, most);
  for (const int most : {lasting / 2, free * 3 / 2}) add(2, most);
  add(0, free * 5 / 2);
}

Features Survey::features_of(const Timetable& snake) {
  FeatureList features;
  flood_.start(snake);
  features.add_flood_times(kFloodSpans, kCriticCells - snake.length(),
                           [&](int /*time*/) { return flood_.spread(); });
  if (roads_.are_one_way) {
    const Rows free = free_rows(snake);
    for (const Caution caution : kCautions) add_ring_flood(snake, free, free, caution, features);
    add_packing(town_, snake, features);
  }
  add_seams(snake, features);
  add_stretches(snake, features);
  add_ends(town_, snake, features);
  forecast_.add_features(snake, features);
  assert(features.size == kFeatureCount || !roads_.are_one_way);
  return features.values;
}

}  // namespace snakepit::autopilot
