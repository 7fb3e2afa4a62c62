#include "api/assets.h"

#include <algorithm>
#include <array>

#include "core/embed.h"

namespace snakepit::api {

// web/build.mjs writes the list, with a line for each file.
#define ASSET(name, file, type)             \
  SNAKEPIT_EMBED(name, WEB_FOLDER "/" file) \
  SNAKEPIT_EMBED(name##_gzipped, WEB_FOLDER "/" file ".gz")
#include <assets.inc>
#undef ASSET
SNAKEPIT_EMBED(replay_template, WEB_FOLDER "/replay.html")
SNAKEPIT_EMBED(final_template, WEB_FOLDER "/final.html")

const Asset* find_asset(std::string_view name) {
#define ASSET(name, file, type) {file, type, name(), name##_gzipped()},
  static const auto kAssets = std::to_array<Asset>({
#include <assets.inc>
  });
  const auto* found = std::ranges::find(kAssets, name, &Asset::name);
  return found == kAssets.end() ? nullptr : found;
}

}  // namespace snakepit::api
