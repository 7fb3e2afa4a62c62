#pragma once

#include <string>
#include <string_view>

#include "arcade/solo/findings.h"
#include "arcade/solo/map.h"
#include "core/sizes.h"

// The map format; docs/maps.md describes it.
namespace snakepit::solo {

inline constexpr int kMapVersion = 1;
inline constexpr std::size_t kMaxMapBytes = 64 * kMegabyte;

struct LoadedMap {
  Map map;  // with errors, as much as could be read, and not to be played
  Findings errors{};
  Findings notes{};  // on what was read in another way than it was written
};

// Takes any encoding, and goes on after an error to find the rest.
LoadedMap load_map(std::string_view bytes);

std::string map_text(const Map& map);

}  // namespace snakepit::solo
