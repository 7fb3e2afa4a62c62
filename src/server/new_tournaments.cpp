#include "server/new_tournaments.h"

#include <nlohmann/json.hpp>
#include <thread>

#include "core/short_seed.h"
#include "core/text.h"
#include "server/multipart.h"
#include "server/tournament_runs.h"
#include "sheets/zip.h"
#include "store/actions.h"
#include "store/deadlines.h"
#include "store/roster.h"
#include "store/tournaments.h"
#include "store/versions.h"

namespace snakepit::server {
namespace {

struct Frozen {
  std::vector<store::TournamentFile> files;
  std::size_t students = 0;  // who have a file
  bool is_final = true;
};

// With each version that may yet turn out to count.
Frozen freeze(const store::Connection& db, std::string_view ruleset, std::int64_t now) {
  Frozen frozen;
  for (const Student& student : store::class_list(db).students) {
    const std::string id = student.id.text();
    frozen.is_final &= store::deadline_of(db, id, ruleset).value_or(INT64_MAX) < now;
    auto [active, versions] = store::handed_in(db, id, ruleset);
    if (active) versions.push_back(*active);
    if (!versions.empty()) ++frozen.students;
    for (const int version : versions) {
      Source source = store::source_of(db, id, version);
      // After a correction, a classmate's file may have the same name.
      const std::string folder = source.name.starts_with(id) ? "" : id + "/";
      source.name = fmt::format("{}v{}/{}", folder, version, source.name);
      frozen.files.push_back({{.source = std::move(source), .id = student.id}, version});
    }
  }
  return frozen;
}

// For those that are queued now, since before the deadline there may always be more.
void await_builds(Site& site) {
  const std::vector<store::Build> queued = store::queued_builds(*site.db().read());
  for (const store::Build& build : queued) {
    while (store::find_build(*site.db().read(), build.id)) {
      if (site.builds.trouble() || site.games.is_stopping()) {
        throw HttpError(409, {"some uploads are not compiled yet, so it is not known which "
                              "versions count; try again later",
                              "还有上传的文件没有编译，无法确定计分的版本；请稍后再试"});
      }
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
  }
}

Format format_in(const Call& call, const JsonField& wishes) {
  const std::optional<JsonField> name = wishes.find("rules");
  Format format{.rules = name ? call.rules(name->text()) : call.rules(),
                .seed = wishes.find("seed") ? wishes["seed"].unsigned_integer() : short_seed()};
  if (const std::optional<JsonField> games = wishes.find("games")) {
    format.games = static_cast<std::size_t>(games->integer(1, kMaxGamesEach));
  }
  format.seats = std::min(format.seats, format.rules.ruleset->max_snakes);
  if (const std::optional<JsonField> seats = wishes.find("seats")) {
    format.seats = static_cast<std::size_t>(
        seats->integer(2, static_cast<int>(format.rules.ruleset->max_snakes)));
  }
  return format;
}

store::TournamentId enter(const store::Connection& db, store::StoredTournament tournament,
                          const Results& heading, std::span<const store::TournamentFile> files) {
  const std::vector<store::StoredTournament> earlier = store::all_tournaments(db);
  if (!earlier.empty()) tournament.grades = earlier[0].grades;
  const store::TournamentId id = store::add_tournament(db, tournament, heading, files);
  store::log_action(db, tournament.teacher, "start_tournament",
                    {{"tournament", id},
                     {"files", files.size()},
                     {"from_zip", tournament.is_from_zip},
                     {"games", heading.format.games},
                     {"seats", heading.format.seats},
                     {"seed", heading.format.seed}});
  return id;
}

Response launch(const Call& call, store::TournamentId id) {
  const std::int64_t awaited = store::builds_awaited(*call.site.db().read(), id);
  run_tournaments(call.site.facilities, call.site.games);
  return json_response({{"tournament", id}, {"builds_awaited", awaited}}, 202);
}

}  // namespace

Response start_tournament(const Call& call) {
  const Json wishes = call.body();
  JsonField(wishes).allow_only({"games", "seats", "seed", "rules"});
  const Format format = format_in(call, JsonField(wishes));
  return launch(call, call.site.db().write([&](const store::Connection& db) {
    const Frozen frozen = freeze(db, format.rules.ruleset->name, call.request.received);
    if (frozen.students < 2) {
      throw HttpError(
          409,
          tr("a tournament needs two students who had a bot by their deadline, and there are {}",
             "比赛至少需要两名在截止时间前提交了程序的学生，现在只有 {} 名", frozen.students));
    }
    return enter(db, {.teacher = call.account().id, .is_final = frozen.is_final}, {format},
                 frozen.files);
  }));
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
  const JsonField fields(wishes);
  fields.allow_only({"games", "seats", "seed", "rules", "review"});
  const Format format = format_in(call, fields);
  const store::StoredTournament tournament{
      .teacher = call.account().id,
      .is_from_zip = true,
      .needs_review = fields.find("review") && fields["review"].boolean()};
  HandIns hand_ins = at_place(quote(file.file_name), [&] { return hand_ins_in_zip(file.bytes); });
  std::vector<store::TournamentFile> files;
  files.reserve(hand_ins.found.size());
  for (HandIn& hand_in : hand_ins.found) files.push_back({std::move(hand_in)});
  return launch(call, call.site.db().write([&](const store::Connection& db) {
    return enter(db, tournament, {format, {}, hand_ins.rejected}, files);
  }));
}

Response frozen_sources(const Call& call) {
  const std::string_view ruleset = call.rules().ruleset->name;
  await_builds(call.site);
  const auto reader = call.site.db().read();
  Files sources;
  for (const Student& student : store::class_list(*reader).students) {
    const std::string id = student.id.text();
    if (const std::optional<int> version = store::handed_in(*reader, id, ruleset).version) {
      Source source = store::source_of(*reader, id, *version);
      sources[id + std::filesystem::path(source.name).extension().string()] =
          std::move(source.bytes);
    }
  }
  call.site.db().write([&](const store::Connection& db) {
    store::log_action(db, call.account().id, "export", {{"file", "sources.zip"}});
  });
  return download(write_zip(sources), "application/zip", "sources.zip");
}

}  // namespace snakepit::server
