#pragma once

#include "arcade/autopilot/critic/forecast.h"
#include "arcade/autopilot/critic/ring_flood.h"
#include "arcade/autopilot/flood.h"

namespace snakepit::autopilot {

// The first features are the mean time to the next food, as its parts in the spans that end here.
inline constexpr std::array kFloodSpans{4, 8, 14, 22, 32, 44, 60, 85, 120, 180, 280, 450, 2000};
// The next come from ring floods.
inline constexpr std::array<Caution, 3> kCautions{{{40, 10}, {60, 100}, {110, 220}}};

// Measures a snake for the critic.
class Survey {
 public:
  Survey(const Town& town, const Roads& roads);

  // The board must have a free cell.
  Features features_of(const Timetable& snake);

 private:
  // 1 for the spots whose cell has another so many cells to the right, or below.
  struct Pairs {
    std::size_t offset;
    std::vector<Time> mask;
  };

  void add_seams(const Timetable& snake, FeatureList& features) const;

  const Town& town_;
  const Roads& roads_;
  Flood flood_;
  Forecast forecast_;
  std::vector<Pairs> pairs_;
};

}  // namespace snakepit::autopilot
