// Tournaments: their progress, standings, grades and exports.

#include <nlohmann/json.hpp>

#include "core/text.h"
#include "league/html_report.h"
#include "league/zip.h"
#include "server/bot_games.h"
#include "server/new_tournaments.h"
#include "server/tournament_runs.h"
#include "store/actions.h"
#include "store/course.h"
#include "store/tournaments.h"

namespace snakepit::server {
namespace {

using store::JobState;
using store::StoredTournament;

std::vector<league::Student> students_of(const store::Connection& db) {
  std::vector<league::Student> students;
  for (const store::Member& member : store::members(db)) {
    if (!member.is_teacher)
      students.push_back({SnakeId::parse(member.id), member.name, member.group});
  }
  return students;
}

// A finished tournament, with its grades.
struct Graded {
  Graded(Site& site, const store::Connection& db, const StoredTournament& stored)
      : played(site.tournaments.get(db, stored)),
        book(played->results, played->standings, league::Grades::parse(stored.grades),
             students_of(db)) {}

  // Null for a bot that did not play.
  Json bot_json(std::string_view id, bool in_chinese) const {
    for (const league::GradeBook::Line& line : book.lines()) {
      if (line.contestant.id.text() != id) continue;
      return {{"standing", book.line_json(line, in_chinese)},
              {"bots", book.lines().size()},
              {"games", games_json(line.standing.player, played->results.games, played->matches)}};
    }
    return nullptr;
  }

  std::shared_ptr<const FinishedTournament> played;
  league::GradeBook book;
};

StoredTournament stored_tournament(const Call& call) {
  std::optional<StoredTournament> found =
      store::find_tournament(*call.site.db().read(), call.number(0));
  if (!found) throw_not_found(both("tournament {}", "比赛 {}", call.number(0)));
  return std::move(*found);
}

StoredTournament finished_tournament(const Call& call) {
  StoredTournament stored = stored_tournament(call);
  if (stored.state == JobState::done) return stored;
  throw HttpError(
      409, both("tournament {} has not been played to its end", "比赛 {} 还没有打完", stored.id));
}

Json progress_json(const StoredTournament& stored) {
  return {{"tournament", stored.id},
          {"state", name_of(stored.state)},
          {"error", stored.error},
          {"teacher", stored.teacher},
          {"created", stored.created},
          {"is_from_zip", stored.is_from_zip},
          {"is_final", stored.is_final},
          {"is_published", stored.is_published},
          {"grades", stored.grades},
          {"games", stored.games_played},
          {"games_in_all", stored.games_in_all}};
}

Response tournament_list(const Call& call) {
  Json list = Json::array();
  for (const StoredTournament& stored : store::all_tournaments(*call.site.db().read()))
    list.push_back(progress_json(stored));
  return json_response({{"tournaments", std::move(list)}});
}

Response one_tournament(const Call& call) {
  const StoredTournament stored = stored_tournament(call);
  const auto db = call.site.db().read();
  Json json = progress_json(stored);
  json.update(stored.state == JobState::done
                  ? Graded(call.site, *db, stored).book.json(call.request.wants_chinese())
                  : league::format_json(store::tournament_heading(*db, stored.id),
                                        call.request.wants_chinese()));
  return json_response(json);
}

Response bot_in_tournament(const Call& call) {
  const Json json = Graded(call.site, *call.site.db().read(), finished_tournament(call))
                        .bot_json(call.arguments[1], call.request.wants_chinese());
  if (json.is_null())
    throw_not_found(
        both("bot {} in this tournament", "这次比赛中的程序 {}", quote(call.arguments[1])));
  return json_response(json);
}

Response own_results(const Call& call) {
  const auto db = call.site.db().read();
  Json list = Json::array();
  for (const StoredTournament& stored : store::all_tournaments(*db)) {
    if (!stored.is_published) continue;
    Json result = Graded(call.site, *db, stored)
                      .bot_json(call.account().snake.text(), call.request.wants_chinese());
    if (result.is_null()) continue;
    result.update({{"tournament", stored.id}, {"created", stored.created}});
    list.push_back(std::move(result));
  }
  return json_response({{"results", std::move(list)}});
}

Response change_grading(const Call& call) {
  Json json = call.body();
  const JsonField body(json);
  body.allow_only({"grades", "is_published"});
  finished_tournament(call);
  call.site.db().write([&](const store::Connection& db) {
    StoredTournament stored = store::find_tournament(db, call.number(0)).value();
    if (const std::optional<JsonField> grades = body.find("grades")) {
      league::Grades::parse(grades->text());
      stored.grades = grades->text();
    }
    if (const std::optional<JsonField> published = body.find("is_published"))
      stored.is_published = published->boolean();
    store::set_grading(db, stored);
    json["tournament"] = stored.id;
    store::log_action(db, call.account().id, "grade_tournament", json);
  });
  return one_tournament(call);
}

template <JobState kWanted>
Response set_state(const Call& call) {
  const store::TournamentId id = stored_tournament(call).id;
  call.site.db().write([&](const store::Connection& db) {
    const StoredTournament now = store::find_tournament(db, id).value();
    if (now.state == JobState::done || now.state == kWanted) return;
    store::set_tournament_state(db, id, kWanted);
    store::log_action(db, call.account().id,
                      kWanted == JobState::running ? "resume_tournament" : "stop_tournament",
                      {{"tournament", id}});
  });
  run_tournaments(call.site.facilities, call.site.games);
  return one_tournament(call);
}

std::string sources_of(const store::Connection& db, store::TournamentId id,
                       const league::Results& results) {
  std::map<std::string, std::string> names;  // by file
  for (const league::Contestant& bot : results.contestants) names[bot.file] = bot.source_name();
  Files sources;
  for (store::TournamentFile& file : store::tournament_files(db, id)) {
    const auto name = names.find(file.hand_in.source.name);
    if (name != names.end()) sources[name->second] = std::move(file.hand_in.source.bytes);
  }
  return league::write_zip(sources);
}

Response export_file(const Call& call) {
  const StoredTournament stored = finished_tournament(call);
  const Graded graded(call.site, *call.site.db().read(), stored);
  const std::string_view file = call.arguments[1];
  const std::optional<std::string> language = call.request.query("lang");
  const bool in_chinese = language ? language == "zh" : call.request.wants_chinese();
  const auto address = [&](std::size_t game) {
    return fmt::format("{}://{}/game?match={}",
                       call.request.header("x-forwarded-proto") == "https" ? "https" : "http",
                       call.request.header("host"), graded.played->matches[game]);
  };
  const std::map<std::string_view, std::pair<const char*, std::function<std::string()>>> files{
      {"standings.csv",
       {"text/csv; charset=utf-8",
        [&] { return league::csv_of(graded.book.sheets(in_chinese)[0]); }}},
      {"standings.xlsx",
       {"application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
        [&] { return league::xlsx_of(graded.book.sheets(in_chinese)); }}},
      {"report.html",
       {"text/html; charset=utf-8",
        [&] { return league::html_report(graded.book, in_chinese, address); }}},
      {"sources.zip", {"application/zip", [&] {
                         return sources_of(*call.site.db().read(), stored.id,
                                           graded.played->results);
                       }}}};
  const auto found = files.find(file);
  if (found == files.end()) throw_not_found({quote(call.request.path())});
  call.site.db().write([&](const store::Connection& db) {
    store::log_action(db, call.account().id, "export", {{"tournament", stored.id}, {"file", file}});
  });
  return download(found->second.second(), found->second.first,
                  fmt::format("tournament-{}-{}", stored.id, found->first));
}

}  // namespace

std::span<const Route> tournament_routes() {
  static constexpr auto kRoutes = std::to_array<Route>({
      {"GET", "/api/results", Access::account, own_results},
      {"GET", "/api/sources.zip", Access::teacher, frozen_sources},
      {"GET", "/api/tournaments", Access::teacher, tournament_list},
      {"POST", "/api/tournaments", Access::teacher, start_tournament},
      {"POST", "/api/tournaments/zip", Access::teacher, start_tournament_of_zip, Lane::compiler,
       kMaxUploadedZipBytes},
      {"GET", "/api/tournaments/{tournament}", Access::teacher, one_tournament},
      {"PUT", "/api/tournaments/{tournament}", Access::teacher, change_grading},
      {"POST", "/api/tournaments/{tournament}/stop", Access::teacher, set_state<JobState::stopped>},
      {"POST", "/api/tournaments/{tournament}/resume", Access::teacher,
       set_state<JobState::running>},
      {"GET", "/api/tournaments/{tournament}/bots/{id}", Access::teacher, bot_in_tournament},
      {"GET", "/api/tournaments/{tournament}/files/{file}", Access::teacher, export_file},
  });
  return kRoutes;
}

}  // namespace snakepit::server
