#include "api/assets.h"

#include <algorithm>
#include <array>

#include "core/embed.h"

#define EMBED_ASSET(name, file)             \
  SNAKEPIT_EMBED(name, WEB_FOLDER "/" file) \
  SNAKEPIT_EMBED(name##_gzipped, WEB_FOLDER "/" file ".gz")

namespace snakepit::api {

EMBED_ASSET(index_page, "index.html")
EMBED_ASSET(app_script, "app.js")
EMBED_ASSET(app_style, "app.css")
EMBED_ASSET(editor_script, "editor.js")
EMBED_ASSET(icon, "icon.svg")
EMBED_ASSET(api_description, "openapi.json")
EMBED_ASSET(licences, "licences.txt")
SNAKEPIT_EMBED(replay_template, WEB_FOLDER "/replay.html")

const Asset* find_asset(std::string_view name) {
  constexpr std::string_view kScript = "text/javascript; charset=utf-8";
  static const auto kAssets = std::to_array<Asset>({
      {"index.html", "text/html; charset=utf-8", index_page(), index_page_gzipped()},
      {"app.js", kScript, app_script(), app_script_gzipped()},
      {"app.css", "text/css; charset=utf-8", app_style(), app_style_gzipped()},
      {"editor.js", kScript, editor_script(), editor_script_gzipped()},
      {"icon.svg", "image/svg+xml", icon(), icon_gzipped()},
      {"openapi.json", "application/json", api_description(), api_description_gzipped()},
      {"licences.txt", "text/plain; charset=utf-8", licences(), licences_gzipped()},
  });
  const auto* found = std::ranges::find(kAssets, name, &Asset::name);
  return found == kAssets.end() ? nullptr : found;
}

}  // namespace snakepit::api
