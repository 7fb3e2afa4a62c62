// A map in any encoding.

#include "arcade/solo/game.h"
#include "arcade/solo/map_file.h"
#include "arcade/solo/shipped.h"
#include "target.h"

namespace snakepit::fuzz {
namespace {

void play_map(const solo::Map& map, std::uint64_t seed) {
  solo::Game game(map, seed);
  Random random(seed);
  while (game.steps() < 30 && !game.fate()) {
    game.step(random.below(3) == 0 ? kHeadings[random.below(4)] : game.heading());
  }
  const solo::Sights sights = game.sights();
  for (std::size_t index = 0; index < map.size.area(); ++index) sights(map.size.cell_at(index));
}

void check_map(std::string_view input) {
  const solo::LoadedMap loaded = solo::load_map(input);
  if (loaded.errors.count > 0) return require(!loaded.errors.listed.empty(), "errors are listed");
  const solo::LoadedMap again = solo::load_map(solo::map_text(loaded.map));
  require(again.errors.count == 0, "a saved map loads");
  require(again.map == loaded.map, "a saved map is the same");
  play_map(loaded.map, input.size());
}

Seeds map_seeds() {
  Seeds seeds{repository_file("tests/data/map-v1.map")};
  for (const solo::ShippedMap& map : solo::shipped_maps()) seeds.emplace_back(map.text);
  return seeds;
}

}  // namespace

const Target kMap{"map", check_map, map_seeds};

}  // namespace snakepit::fuzz
