#include "server/new_tournaments.h"

#include <nlohmann/json.hpp>

#include "core/short_seed.h"
#include "core/text.h"
#include "league/zip.h"
#include "server/multipart.h"
#include "server/tournament_runs.h"
#include "store/actions.h"
#include "store/course.h"
#include "store/deadlines.h"
#include "store/tournaments.h"
#include "store/versions.h"

namespace snakepit::server {
namespace {

struct Frozen {
  std::vector<store::TournamentFile> files;
  bool is_final = true;
};

Frozen freeze(const Call& call, const Rules& rules) {
  const auto db = call.site.db().read();
  Frozen frozen;
  for (const store::Member& member : store::members(*db)) {
    if (member.is_teacher) continue;
    frozen.is_final &=
        store::deadline_of(*db, member.id).value_or(INT64_MAX) < call.request.received;
    if (const std::optional<int> version =
            store::frozen_version(*db, member.id, rules.ruleset->name)) {
      Source source = store::source_of(*db, member.id, *version);
      source.name = fmt::format("v{}/{}", *version, source.name);
      frozen.files.push_back(
          {{SnakeId::parse(member.id), member.name, std::move(source)}, *version});
    }
  }
  return frozen;
}

league::Format format_in(const Call& call, const JsonField& wishes) {
  wishes.allow_only({"games", "seats", "seed", "rules"});
  const std::optional<JsonField> name = wishes.find("rules");
  league::Format format{
      .rules = name ? call.rules(name->text()) : call.rules(),
      .seed = wishes.find("seed") ? wishes["seed"].unsigned_integer() : short_seed()};
  if (const std::optional<JsonField> games = wishes.find("games")) {
    format.games = static_cast<std::size_t>(games->integer(1, league::kMaxGamesEach));
  }
  if (const std::optional<JsonField> seats = wishes.find("seats")) {
    format.seats = static_cast<std::size_t>(
        seats->integer(2, static_cast<int>(format.rules.ruleset->max_snakes)));
  }
  return format;
}

Response launch(const Call& call, store::StoredTournament tournament,
                const league::Results& heading, std::span<const store::TournamentFile> files) {
  const store::TournamentId id = call.site.db().write([&](const store::Connection& db) {
    const std::vector<store::StoredTournament> earlier = store::all_tournaments(db);
    if (!earlier.empty()) tournament.grades = earlier[0].grades;
    const store::TournamentId added = store::add_tournament(db, tournament, heading, files);
    store::log_action(db, tournament.teacher, "start_tournament",
                      {{"tournament", added},
                       {"files", files.size()},
                       {"from_zip", tournament.is_from_zip},
                       {"games", heading.format.games},
                       {"seats", heading.format.seats},
                       {"seed", heading.format.seed}});
    return added;
  });
  run_tournaments(call.site.facilities, call.site.games);
  return json_response({{"tournament", id}}, 202);
}

}  // namespace

Response start_tournament(const Call& call) {
  const Json wishes = call.body();
  const league::Format format = format_in(call, JsonField(wishes));
  const Frozen frozen = freeze(call, format.rules);
  if (frozen.files.size() < 2) {
    throw HttpError(
        409,
        both("a tournament needs two students who had a bot by their deadline, and there are {}",
             "比赛至少需要两名在截止时间前提交了程序的学生，现在只有 {} 名", frozen.files.size()));
  }
  return launch(call, {.teacher = call.account().id, .is_final = frozen.is_final}, {format},
                frozen.files);
}

Response start_tournament_of_zip(const Call& call) {
  const Form form = parse_form(call.request.header("content-type"), call.request.body);
  const FormPart& file = file_in(form);
  Json wishes = Json::object();
  for (const auto& [name, part] : form) {
    if (name == "file" || part.bytes.empty()) continue;
    const std::string_view text = part.bytes;
    wishes[name] = name == "rules" ? Json(text) : at_place(name, [&] { return parse_json(text); });
  }
  const league::Format format = format_in(call, JsonField(wishes));
  league::HandIns hand_ins =
      at_place(quote(file.file_name), [&] { return league::hand_ins_in_zip(file.bytes); });
  std::vector<store::TournamentFile> files;
  files.reserve(hand_ins.found.size());
  for (league::HandIn& hand_in : hand_ins.found) files.push_back({std::move(hand_in)});
  return launch(call, {.teacher = call.account().id, .is_from_zip = true},
                {format, {}, hand_ins.rejected}, files);
}

Response frozen_sources(const Call& call) {
  Files sources;
  for (store::TournamentFile& file : freeze(call, call.rules()).files) {
    sources[std::filesystem::path(file.hand_in.source.name).filename()] =
        std::move(file.hand_in.source.bytes);
  }
  call.site.db().write([&](const store::Connection& db) {
    store::log_action(db, call.account().id, "export", {{"file", "sources.zip"}});
  });
  return download(league::write_zip(sources), "application/zip", "sources.zip");
}

}  // namespace snakepit::server
