#include "course/tournament.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "game/position_json.h"

namespace snakepit {
namespace {

Json terms_json(const Format& format) {
  Json json = rules_json(format.rules);
  json["games_each"] = format.games;
  json["seats"] = format.seats;
  json["seed"] = format.seed;
  if (!format.settles.empty()) json["settles"] = format.settles.text();
  return json;
}

Json id_json(std::optional<SnakeId> id) {
  return id ? Json(id->text()) : Json();
}

std::optional<SnakeId> id_if_any(const JsonField& entry) {
  return entry.find("id") ? std::optional(read_id(entry["id"])) : std::nullopt;
}

}  // namespace

void Format::settle(Grades grades) {
  if (grades.empty()) {
    throw InputError(
        Message{"to settle grades it needs their table, such as 20%=A, 60%=B, rest=C",
                "要打到成绩确定为止，需要先给出成绩对应表，例如 20%=A，60%=B，其余=C"});
  }
  settles = std::move(grades);
}

void Format::check(std::size_t bots) const {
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
}

std::vector<bool> graded_in(std::span<const Contestant> bots) {
  const bool grades_all = std::ranges::all_of(bots, &Contestant::is_house_bot);
  std::vector<bool> is_graded;
  for (const Contestant& bot : bots) is_graded.push_back(grades_all || !bot.is_house_bot());
  return is_graded;
}

std::optional<Settling> Format::settling(std::span<const Contestant> bots) const {
  if (settles.empty()) return std::nullopt;
  const std::vector<bool> is_graded = graded_in(bots);
  return Settling{is_graded, settles.boundaries(std::ranges::count(is_graded, true)), games, seats,
                  seed};
}

std::vector<Rating> Results::ratings() const {
  return format.settles.empty() ? fit_ratings(contestants.size(), games)
                                : fit_settled_ratings(contestants.size(), games);
}

Schedule::Schedule(const Format& format, std::span<const Contestant> bots)
    : settling_(format.settling(bots)) {
  format.check(bots.size());
  batch_ = settling_ ? settling_->next_batch({})
                     : make_schedule(bots.size(), format.games, format.seats, format.seed);
}

std::vector<Table> Schedule::next(std::span<const GameResult> played) {
  const auto is_played_at = [](const Table& table, const GameResult& game) {
    return std::ranges::equal(table.players, game, {}, {}, &SeatResult::player);
  };
  while (settling_ && start_ < played.size()) {
    const auto [table, game] = std::ranges::mismatch(batch_, played.subspan(start_), is_played_at);
    if (table != batch_.end() && game == played.end()) break;
    // Games that another release chose otherwise stand as they were played.
    const bool is_as_planned = table == batch_.end() && !batch_.empty();
    start_ = is_as_planned ? start_ + batch_.size() : played.size();
    batch_ = settling_->next_batch(played.first(start_));
  }
  return {batch_.begin() + std::min(std::ssize(batch_), std::ssize(played.subspan(start_))),
          batch_.end()};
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
  if (const std::optional<JsonField> settles = root.find("settles"))
    results.format.settles = Grades::parse(settles->text());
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
