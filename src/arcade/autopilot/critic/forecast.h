#pragma once

#include <cstdint>
#include <vector>

#include "arcade/autopilot/critic/features.h"
#include "arcade/autopilot/timetable.h"

namespace snakepit::autopilot {

// Pictures of the board at some times to come, and measures of the free space in each. A cell fades
// as its time comes, so that one more step changes a picture only a little.
class Forecast {
 public:
  explicit Forecast(const Town& town);

  void add_features(const Timetable& snake, FeatureList& features);

  using Shade = std::uint8_t;                           // 0 is free, and 255 is body or margin
  using Picture = std::array<Shade, kArea + 3 * kRow>;  // with spare rows for loops that look down

  // Which spots count for a measure.
  struct Masks {
    Picture inside{};
    Picture border{};
    Picture clockwise{};  // these two hold the first cells of blocks
    Picture counter{};
  };

 private:
  static constexpr std::size_t kPictures = 7;

  void mix_shades(int length);

  Masks masks_;
  std::array<std::vector<Shade>, kPictures> shades_;  // by a cell's time
};

}  // namespace snakepit::autopilot
