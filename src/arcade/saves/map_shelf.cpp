#include "arcade/saves/map_shelf.h"

#include <algorithm>

#include "arcade/saves/folders.h"
#include "arcade/solo/shipped.h"
#include "core/error.h"
#include "core/files.h"
#include "core/text.h"

namespace snakepit::saves {
namespace {

std::string bytes_of(const ShelvedMap& map) {
  return map.built_in.empty() ? read_file(map.path, solo::kMaxMapBytes) : std::string(map.built_in);
}

// Returns whether the file is there now.
bool provide(const std::filesystem::path& path, std::string_view text) {
  try {
    if (std::filesystem::exists(std::filesystem::symlink_status(path))) return true;
    std::filesystem::create_directories(path.parent_path());
    replace_file(path, text);
    return true;
  } catch (const std::system_error&) {
    return false;
  }
}

}  // namespace

solo::LoadedMap ShelvedMap::load() const {
  return solo::load_map(bytes_of(*this));
}

Message ShelvedMap::description() const {
  try {
    const std::string text = decode_text(bytes_of(*this));
    const auto after = [&](std::string_view mark) {
      const std::size_t at = text.find(mark);
      if (at == std::string::npos) return std::string();
      const std::string_view rest = std::string_view(text).substr(at + mark.size());
      return std::string(trim(rest.substr(0, rest.find('\n'))));
    };
    return {after("\n# en:"), after("\n# zh:")};
  } catch (const InputError&) {
    return {};  // playing it gives the error
  }
}

MapShelf MapShelf::usual() {
  return {user_folder() / "maps", checkout_maps_folder()};
}

std::vector<ShelvedMap> MapShelf::maps() const {
  std::vector<ShelvedMap> maps;
  for (const solo::ShippedMap& shipped : solo::shipped_maps()) {
    const bool is_installed = checkout_maps_.empty();
    ShelvedMap& map =
        maps.emplace_back(at((is_installed ? user_maps_ : checkout_maps_) / shipped.file_name));
    if (is_installed && !provide(map.path, shipped.text)) map.built_in = shipped.text;
  }
  std::vector<std::filesystem::path> others;
  for (const std::filesystem::path& folder : {checkout_maps_, user_maps_}) {
    std::error_code ignored;
    for (const auto& entry : std::filesystem::directory_iterator(folder, ignored)) {
      const bool is_map = ascii_lower(entry.path().extension().string()) == ".map" &&
                          entry.is_regular_file(ignored);
      if (is_map && std::ranges::count(maps, entry.path(), &ShelvedMap::path) == 0)
        others.push_back(entry.path());
    }
  }
  std::ranges::sort(others);
  for (const std::filesystem::path& path : others) maps.push_back(at(path));
  return maps;
}

// A map on the shelf keeps its scores when the checkout or the home folder moves.
ShelvedMap MapShelf::at(const std::filesystem::path& path) const {
  std::error_code ignored;
  const std::filesystem::path whole = std::filesystem::weakly_canonical(absolute(path), ignored);
  const bool is_on_shelf = equivalent(whole.parent_path(), user_maps_, ignored) ||
                           equivalent(whole.parent_path(), checkout_maps_, ignored) ||
                           path.parent_path() == user_maps_;
  return {path, "map:" + valid_utf8((is_on_shelf ? path.filename() : whole).string())};
}

}  // namespace snakepit::saves
