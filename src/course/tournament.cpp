#include "course/tournament.h"

#include <nlohmann/json.hpp>

#include "game/position_json.h"

namespace snakepit {
namespace {

Json terms_json(const Format& format) {
  Json json = rules_json(format.rules);
  json["games_each"] = format.games;
  json["seats"] = format.seats;
  json["seed"] = format.seed;
  return json;
}

Json id_json(std::optional<SnakeId> id) {
  return id ? Json(id->text()) : Json();
}

std::optional<SnakeId> id_if_any(const JsonField& entry) {
  return entry.find("id") ? std::optional(read_id(entry["id"])) : std::nullopt;
}

}  // namespace

std::vector<Table> Format::schedule(std::size_t bots) const {
  if (bots < 2) {
    throw InputError(tr("a tournament needs two bots that compile, and has {}",
                        "比赛至少需要两个能通过编译的程序，现在只有 {} 个", bots));
  }
  rules.check_snake_count(seats);
  if (const std::size_t count = bots * games / std::min(seats, bots); count > kMaxTournamentGames) {
    throw InputError(tr("that makes {} games, and the limit is {}; give each bot fewer",
                        "这样共有 {} 局，上限是 {} 局；请减少每个程序的局数", count,
                        kMaxTournamentGames));
  }
  return make_schedule(bots, games, seats, seed);
}

Json format_json(const Results& results, bool in_chinese) {
  Json json = terms_json(results.format);
  json["rejected"] = Json::array();
  for (const Rejection& left : results.rejected) {
    json["rejected"].push_back(
        {{"file", left.file}, {"reason", left.reason.in(in_chinese)}, {"id", id_json(left.id)}});
  }
  json["doubts"] = Json::array();
  for (const Doubt& doubt : results.doubts)
    json["doubts"].push_back({{"id", id_json(doubt.id)}, {"message", doubt.text.in(in_chinese)}});
  return json;
}

Json heading_json(const Results& results) {
  Json json = terms_json(results.format);
  json["bots"] = Json::array();
  for (const Contestant& bot : results.contestants) {
    json["bots"].push_back({{"id", bot.id.text()},
                            {"name", bot.name},
                            {"class", bot.group},
                            {"file", bot.file},
                            {"sha256", bot.sha256}});
  }
  json["rejected"] = Json::array();
  for (const Rejection& left : results.rejected) {
    json["rejected"].push_back({{"file", left.file},
                                {"en", left.reason.english},
                                {"zh", left.reason.chinese},
                                {"id", id_json(left.id)}});
  }
  for (const Doubt& doubt : results.doubts) {
    json["doubts"].push_back(
        {{"id", id_json(doubt.id)}, {"en", doubt.text.english}, {"zh", doubt.text.chinese}});
  }
  return json;
}

Results read_heading(const JsonField& root) {
  Results results{{read_rules(root),
                   static_cast<std::size_t>(root["games_each"].integer(1, kMaxGamesEach)),
                   static_cast<std::size_t>(root["seats"].integer(2, kMaxSeats)),
                   root["seed"].unsigned_integer()}};
  for (const JsonField& bot : root["bots"].items(0, kMaxContestants)) {
    results.contestants.push_back({read_id(bot["id"]), bot["name"].text(), bot["class"].text(),
                                   bot["file"].text(),
                                   bot.find("sha256") ? bot["sha256"].text() : ""});
  }
  for (const JsonField& left : root["rejected"].items()) {
    results.rejected.push_back(
        {left["file"].text(), {left["en"].text(), left["zh"].text()}, id_if_any(left)});
  }
  if (const std::optional<JsonField> doubts = root.find("doubts")) {
    for (const JsonField& doubt : doubts->items())
      results.doubts.push_back({id_if_any(doubt), {doubt["en"].text(), doubt["zh"].text()}});
  }
  return results;
}

}  // namespace snakepit
