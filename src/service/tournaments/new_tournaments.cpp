// Which files a tournament starts with.

#include <nlohmann/json.hpp>
#include <thread>

#include "core/short_seed.h"
#include "core/text.h"
#include "core/zip.h"
#include "service/tournaments/tournament_runs.h"
#include "service/tournaments/tournaments.h"
#include "store/actions.h"
#include "store/deadlines.h"
#include "store/roster.h"
#include "store/tournaments.h"
#include "store/versions.h"

namespace snakepit::service {
namespace {

struct Frozen {
  std::vector<store::TournamentFile> files;
  std::size_t students = 0;  // who have a file
  bool is_final = true;
};

// With each version that may yet turn out to count.
Frozen freeze(const store::Connection& db, const Assignment& assignment, std::int64_t now) {
  Frozen frozen;
  for (const Student& student : store::class_list(db).students) {
    const std::string id = student.id.text();
    frozen.is_final &= assignment.late.closes(store::deadline_of(db, id, assignment)) < now;
    const store::HandedIn work = store::handed_in(db, id, assignment);
    std::vector<int> versions = work.queued;
    if (work.version) versions.push_back(*work.version);
    if (!versions.empty()) ++frozen.students;
    for (const int version : versions) {
      Source source = store::source_of(db, id, version);
      // After a correction, a classmate's file may have the same name.
      const std::string folder = source.name.starts_with(id) ? "" : id + "/";
      source.name = fmt::format("{}v{}/{}", folder, version, source.name);
      const std::optional<SnakeId> plays_as =
          SnakeId::find_in(std::filesystem::path(source.name).filename().string());
      frozen.files.push_back(
          {{.source = std::move(source), .id = student.id, .plays_as = plays_as}, version});
    }
  }
  return frozen;
}

// For those that are queued now, since before the deadline there may always be more.
void await_builds(store::Database& db, const GameQueue& games, const Builds& builds) {
  const std::vector<store::Build> queued = store::queued_builds(*db.read());
  for (const store::Build& build : queued) {
    while (store::find_build(*db.read(), build.id)) {
      if (builds.trouble() || games.is_stopping()) {
        throw Refusal(Reason::conflict,
                      {"some uploads are not compiled yet, so it is not known which "
                       "versions count; try again later",
                       "还有上传的文件没有编译，无法确定计分的版本；请稍后再试"});
      }
      std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
  }
}

Format format_in(const Rules& rules, const JsonField& wishes) {
  Format format{.rules = rules,
                .seed = wishes.find("seed") ? wishes["seed"].unsigned_integer() : short_seed()};
  if (const std::optional<JsonField> games = wishes.find("games")) {
    format.games = static_cast<std::size_t>(games->integer(1, kMaxGamesEach));
  }
  format.seats = std::min(format.seats, format.rules.ruleset->usual_snakes);
  if (const std::optional<JsonField> seats = wishes.find("seats")) {
    format.seats = static_cast<std::size_t>(
        seats->integer(2, static_cast<int>(format.rules.ruleset->max_snakes)));
  }
  if (wishes.find("grades") && !flag_in(wishes, "settle")) {
    throw InputError(
        Message{"grades: they are given at the start only with settle; grade the sheet afterwards",
                "grades：只有与 settle 一起才能在开赛时给出；请在比赛结束后评分"});
  }
  if (flag_in(wishes, "settle")) {
    at_place("grades",
             [&] { format.settle(Grades::parse(text_in(wishes, "grades").value_or(""))); });
  }
  return format;
}

store::TournamentId enter(const store::Connection& db, store::StoredTournament tournament,
                          const Results& heading, std::span<const store::TournamentFile> files) {
  const std::vector<store::StoredTournament> earlier = store::all_tournaments(db);
  if (!earlier.empty()) tournament.grades = earlier[0].grades;
  if (const Grades& settles = heading.format.settles; !settles.empty()) {
    settles.check_ranks(std::max(files.size(), store::class_list(db).students.size()));
    tournament.grades = settles.text();
  }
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

}  // namespace

Json Tournaments::launch(Id id) {
  const std::int64_t awaited = store::builds_awaited(*host_.db().read(), id);
  run_tournaments(host_, games_);
  return {{"tournament", id}, {"builds_awaited", awaited}};
}

Json Tournaments::start(const Caller& caller, const JsonField& wishes, const RulesetName& ruleset) {
  const std::string& teacher = caller.teacher().id;
  wishes.allow_only({"games", "seats", "seed", "rules", "settle", "grades"});
  const Format format = format_in(host_.rules(caller, ruleset), wishes);
  return launch(host_.db().write([&](const store::Connection& db) {
    const Assignment assignment = assignment_of(db, caller, ruleset);
    const Frozen frozen = freeze(db, assignment, caller.received);
    if (frozen.students < 2) {
      throw Refusal(
          Reason::conflict,
          tr("a tournament needs two students who had a bot by their deadline, and there are {}",
             "比赛至少需要两名在截止时间前提交了程序的学生，现在只有 {} 名", frozen.students));
    }
    return enter(db, {.teacher = teacher, .is_final = frozen.is_final, .assignment = assignment.id},
                 {format}, frozen.files);
  }));
}

Json Tournaments::start_of_zip(const Caller& caller, std::string_view file_name,
                               std::string_view bytes, const JsonField& wishes,
                               const RulesetName& ruleset) {
  const store::StoredTournament tournament{
      .teacher = caller.teacher().id,
      .is_from_zip = true,
      .needs_review = flag_in(wishes, "review"),
      .assignment = assignment_of(*host_.db().read(), caller, ruleset).id};
  wishes.allow_only({"games", "seats", "seed", "rules", "review", "settle", "grades"});
  const Format format = format_in(host_.rules(caller, ruleset), wishes);
  HandIns hand_ins = at_place(quote(file_name), [&] { return hand_ins_in_zip(bytes); });
  std::vector<store::TournamentFile> files;
  files.reserve(hand_ins.found.size());
  for (HandIn& hand_in : hand_ins.found) files.push_back({std::move(hand_in)});
  return launch(host_.db().write([&](const store::Connection& db) {
    return enter(db, tournament, {format, {}, hand_ins.rejected}, files);
  }));
}

Json Tournaments::estimate(const Caller& caller, const JsonField& wishes,
                           const RulesetName& ruleset) {
  caller.teacher();
  wishes.allow_only({"games", "seats", "seed", "rules", "settle", "grades"});
  const Format format = format_in(host_.rules(caller, ruleset), wishes);
  const auto db = host_.db().read();
  const Assignment assignment = assignment_of(*db, caller, ruleset);
  return estimates_.of(
      format, fmt::format("assignment {}", assignment.id),
      [&host = host_, assignment, now = caller.received] {
        HandIns hand_ins;
        for (store::TournamentFile& file : freeze(*host.db().read(), assignment, now).files)
          hand_ins.found.push_back(std::move(file.hand_in));
        return claims_on(std::move(hand_ins), {}, {});
      });
}

Json Tournaments::estimate(const Caller& caller, Id id) {
  find(caller, id);
  const auto db = host_.db().read();
  const Choices choices = store::tournament_choices(*db, id);
  return estimates_.of(store::tournament_heading(*db, id).format,
                       fmt::format("tournament {} {}", id, json_text(choices_json(choices))),
                       [&host = host_, id, choices] {
                         const auto reader = host.db().read();
                         HandIns hand_ins;
                         for (store::TournamentFile& file : store::tournament_files(*reader, id))
                           hand_ins.found.push_back(std::move(file.hand_in));
                         return claims_on(std::move(hand_ins),
                                          store::tournament_roster(*reader, id), choices);
                       });
}

File Tournaments::frozen_sources(const Caller& caller, const RulesetName& name) {
  const std::string& teacher = caller.teacher().id;
  const Assignment assignment = assignment_of(*host_.db().read(), caller, name);
  await_builds(host_.db(), games_, builds_);
  const auto reader = host_.db().read();
  Files sources;
  for (const Student& student : store::class_list(*reader).students) {
    const std::string id = student.id.text();
    if (const std::optional<int> version = store::handed_in(*reader, id, assignment).version) {
      Source source = store::source_of(*reader, id, *version);
      sources[id + std::filesystem::path(source.name).extension().string()] =
          std::move(source.bytes);
    }
  }
  host_.db().write([&](const store::Connection& db) {
    store::log_action(db, teacher, "export", {{"file", "sources.zip"}});
  });
  return {write_zip(sources), "application/zip", "sources.zip"};
}

}  // namespace snakepit::service
