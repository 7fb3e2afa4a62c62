#pragma once

#include <filesystem>
#include <vector>

#include "arcade/solo/map_file.h"

namespace snakepit::saves {

struct ShelvedMap {
  std::filesystem::path path;
  std::string score_key;
  std::string_view built_in{};  // read in place of a shipped file that could not be put there

  // From the disk each time, so that an edit shows in the next game. Throws InputError.
  solo::LoadedMap load() const;
  // From its comments "# en: ..." and "# zh: ...".
  Message description() const;
};

// The maps of the menu: those that are shipped, and then the user's own.
class MapShelf {
 public:
  // Without `checkout_maps`, the user's folder gets each shipped map that it lacks.
  MapShelf(std::filesystem::path user_maps, std::filesystem::path checkout_maps)
      : user_maps_(std::move(user_maps)), checkout_maps_(std::move(checkout_maps)) {}
  static MapShelf usual();

  // sand_box.map is the first.
  std::vector<ShelvedMap> maps() const;
  ShelvedMap at(const std::filesystem::path& path) const;
  const std::filesystem::path& user_maps() const { return user_maps_; }

 private:
  std::filesystem::path user_maps_;
  std::filesystem::path checkout_maps_;
};

}  // namespace snakepit::saves
