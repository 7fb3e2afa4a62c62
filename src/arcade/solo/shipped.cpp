#include "arcade/solo/shipped.h"

#include <array>

#include "core/embed.h"

namespace snakepit::solo {

SNAKEPIT_EMBED(word_list, DATA_FOLDER "/words/cet4.tsv")
SNAKEPIT_EMBED(sand_box_map, DATA_FOLDER "/maps/sand_box.map")
SNAKEPIT_EMBED(four_rooms_map, DATA_FOLDER "/maps/four_rooms.map")
SNAKEPIT_EMBED(rush_hour_map, DATA_FOLDER "/maps/rush_hour.map")
SNAKEPIT_EMBED(thorn_garden_map, DATA_FOLDER "/maps/thorn_garden.map")
SNAKEPIT_EMBED(dragon_dance_map, DATA_FOLDER "/maps/dragon_dance.map")
SNAKEPIT_EMBED(wide_world_map, DATA_FOLDER "/maps/wide_world.map")

std::span<const ShippedMap> shipped_maps() {
  static const auto kMaps = std::to_array<ShippedMap>({
      {"sand_box.map", sand_box_map()},
      {"four_rooms.map", four_rooms_map()},
      {"rush_hour.map", rush_hour_map()},
      {"thorn_garden.map", thorn_garden_map()},
      {"dragon_dance.map", dragon_dance_map()},
      {"wide_world.map", wide_world_map()},
  });
  return kMaps;
}

}  // namespace snakepit::solo
