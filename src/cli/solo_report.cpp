#include "cli/solo_report.h"

#include <nlohmann/json.hpp>

#include "cli/console.h"
#include "core/json.h"
#include "core/letters.h"

namespace snakepit {
namespace {

template <typename Parts, typename CellOf = std::identity>
Json cells_json(const Parts& parts, CellOf cell_of = {}) {
  Json cells = Json::array();
  for (const auto& part : parts) {
    const Cell cell = std::invoke(cell_of, part);
    cells.push_back({cell.row, cell.column});
  }
  return cells;
}

Json chain_json(const solo::Chain& chain) {
  return {{"body", cells_json(chain.body, &solo::Segment::cell)},
          {"heading", name_of(chain.heading)}};
}

void report_findings(const solo::Findings& findings, const std::string& file,
                     const Message& label) {
  const bool chinese = console::user_reads_chinese();
  for (const solo::Finding& finding : findings.listed) {
    const solo::Finding labelled{finding.place, tr("{}: {}", "{}：{}", label, finding.message)};
    console::note(labelled.text(file, chinese));
  }
  if (findings.count == findings.listed.size()) return;
  console::note(
      tr("{}: and {} more", "{}：另有 {} 条", file, findings.count - findings.listed.size())
          .in(chinese));
}

}  // namespace

solo::LoadedMap load_and_report(const saves::ShelvedMap& map) {
  solo::LoadedMap loaded = map.load();
  report_findings(loaded.notes, map.path, {"note", "提示"});
  report_findings(loaded.errors, map.path, {"error", "错误"});
  return loaded;
}

std::string map_json(const solo::LoadedMap& loaded, const std::string& file) {
  const solo::Map& map = loaded.map;
  Json json{{"rows", map.size.rows}, {"columns", map.size.columns}};
  for (const char* list : {"portals", "items", "entities", "notes", "errors"})
    json[list] = Json::array();
  for (const auto& [cell, target] : map.portals) {
    json["portals"].push_back({cell.row, cell.column, target.row, target.column});
  }
  for (const solo::Item& item : map.items) {
    json["items"].push_back({item.cell.row, item.cell.column, static_cast<int>(item.kind)});
  }
  json["snake"] = nullptr;
  if (!map.snake.body.empty()) (json["snake"] = chain_json(map.snake))["hearts"] = map.hearts;
  for (const solo::Chain& entity : map.entities) json["entities"].push_back(chain_json(entity));
  for (const solo::Finding& note : loaded.notes.listed)
    json["notes"].push_back(note.text(file, false));
  for (const auto& [place, message] : loaded.errors.listed) {
    json["errors"].push_back(
        {{"line", place.line}, {"column", place.column}, {"message", message.english}});
  }
  return json_text(json);
}

std::string game_json(const solo::Game& game, std::uint64_t seed) {
  const std::optional<solo::Fate>& fate = game.fate();
  Json json{
      {"steps", game.steps()},
      {"alive", !fate},
      {"score", game.score()},
      {"hearts", game.hearts()},
      {"body", cells_json(game.body())},
      {"words", Json::array()},
      {"cause", fate ? Json(solo::kKillerNames[static_cast<std::size_t>(fate->killer)]) : Json()},
      {"seed", seed},
      {"level", game.level()},
      {"heading", name_of(game.heading())},
      {"glyphs", utf8_of(game.glyphs())},
      {"items", Json::array()},
      {"entities", Json::array()}};
  for (const solo::Word& word : game.words()) json["words"].push_back(word.spelling);
  for (const auto& [index, item] : game.items()) {
    json["items"].push_back(
        {item.cell.row, item.cell.column, static_cast<int>(item.kind), utf8_of(item.glyph)});
  }
  for (const solo::Entity& entity : game.entities()) {
    json["entities"].push_back({{"body", cells_json(entity.cells, &solo::Traveller::cell)},
                                {"heading", name_of(entity.heading)}});
  }
  return json_text(json);
}

}  // namespace snakepit
