#pragma once

#include <unordered_map>

#include "arcade/solo/map_chains.h"
#include "arcade/solo/map_line.h"

namespace snakepit::solo {

// Applies the lines after `f` to a map whose grid has been read.
class MapCommands {
 public:
  explicit MapCommands(LoadedMap& loaded) : loaded_(loaded) {}

  void apply(MapLine line);
  // `end` is where a missing snake is reported.
  void finish(Place end);

 private:
  struct WrittenPortal {
    Portal portal;
    Place place;
  };

  void set_block(MapLine& line);
  void add_item(MapLine& line);
  void add_segment(MapLine& line, std::size_t first_word, bool is_item);
  void add_snake(MapLine& line);
  void add_entity(MapLine& line);
  void settle_portals();
  void settle_items();

  LoadedMap& loaded_;
  std::vector<WrittenPortal> portals_;
  std::unordered_map<std::size_t, std::size_t> newest_portal_at_;
  std::unordered_map<std::size_t, Place> item_places_;
  std::vector<WrittenSegment> segments_;
  std::vector<WrittenHead> heads_;
  std::optional<int> snake_line_;
};

}  // namespace snakepit::solo
