#include "service/submissions/builds.h"

#include <nlohmann/json.hpp>

#include "core/log.h"
#include "sandbox/scratch.h"
#include "service/games/planned_match.h"
#include "service/submissions/position_tests.h"
#include "service/submissions/progress.h"
#include "service/submissions/trial.h"
#include "store/course.h"
#include "store/term/assignments.h"
#include "toolchain/diagnostics.h"

namespace snakepit::service {
namespace {

constexpr std::chrono::seconds kBetweenRetries(3);

// The report of a source that does not compile.
std::optional<Json> compile(Host& host, const store::Build& build) {
  const std::string file_name =
      store::find_version(*host.db().read(), build.account, build.number).value().file_name;
  const auto report = [&](const InputError& error, const std::vector<Message>& hints) {
    Json json{{"error", error.what()},
              {"error_zh", error.message().in(true)},
              {"diagnostics", Json::array()},
              {"hints", Json::array()}};
    for (const Diagnostic& found : diagnostics_in(error.what(), file_name)) {
      json["diagnostics"].push_back(
          {{"line", found.line}, {"column", found.column}, {"message", found.message}});
    }
    for (const Message& hint : hints) json["hints"].push_back(both_languages(hint));
    return json;
  };
  try {
    host.build(build.account, build.number);
    return std::nullopt;
  } catch (const CompileError& error) {
    return report(error, error.hints());
  } catch (const InputError& error) {
    return report(error, {});
  }
}

Json trial_report(std::span<const Message> warnings) {
  Json report{{"warnings", Json::array()}};
  for (const Message& warning : warnings) report["warnings"].push_back(both_languages(warning));
  return report;
}

// The version already counts, so a trial that the host fails loses nothing.
void try_version(Host& host, const store::Build& build, const Rules& rules,
                 const Source& source) try {
  const Trial trial = play_trial(
      host, rules, store::seat_of(*host.db().read(), build.account, build.number), source);
  const PackedMatch packed(trial.replay);
  host.db().write([&](const store::Connection& db) {
    Json report = trial_report(trial.warnings);
    const store::MatchId id =
        store::add_match(db, build.account, store::MatchKind::trial, trial.plan);
    packed.save(db, id);
    report["trial"] = id;
    if (const auto& faults = trial.replay.bots[0].faults; !faults.empty())
      report["fault"] = name_of(faults.begin()->second.kind);
    store::set_report(db, build.account, build.number, json_text(report));
  });
} catch (const std::exception& error) {
  log_failure("a trial game", error);
  const std::array warnings{
      Message{"Your bot is stored, but the server could not finish its trial game.",
              "你的程序已保存，但服务器没能完成试跑。"}};
  host.db().write([&](const store::Connection& db) {
    store::set_report(db, build.account, build.number, json_text(trial_report(warnings)));
  });
}

Builds::Trouble trouble_of(const std::exception& error) {
  if (const auto* scratch = dynamic_cast<const ScratchError*>(&error))
    return {scratch->message(), is_disk_full(error)};
  if (is_disk_full(error)) return {{"the server's disk is full", "服务器的磁盘已满"}, true};
  return {{"the server's log has the cause", "原因已写入服务器日志"}};
}

}  // namespace

Builds::Builds(Host& host, GameQueue& games, Ladder& ladder)
    : host_(host),
      games_(games),
      ladder_(ladder),
      pool_(games.core_count() + 2, Priority::low) {  // so that a few slow files hold up nobody
  take_up_queued();
  retries_ = std::jthread([this](const std::stop_token& stop) {
    std::mutex mutex;
    std::condition_variable_any never;
    std::unique_lock lock(mutex);
    while (!never.wait_for(lock, stop, kBetweenRetries, [&] { return stop.stop_requested(); }))
      take_up_queued();
  });
}

void Builds::submit(const store::Build& build, Done done) {
  pool_.submit(build.account, [this, current = build, tell = std::move(done)]() mutable {
    const std::optional<Trouble> trouble = attempt(current);
    if (tell) tell(current, trouble);
  });
}

std::optional<Builds::Trouble> Builds::trouble() const {
  const std::lock_guard lock(mutex_);
  return troubles_.empty() ? std::nullopt : std::optional(troubles_.begin()->second);
}

void Builds::stop() {
  retries_ = {};
  pool_.stop();
}

void Builds::take_up_queued() try {
  std::vector<store::Build> queued = store::queued_builds(*host_.db().read());
  std::erase_if(queued, [&](const store::Build& build) { return load_of(build.account) > 0; });
  for (const store::Build& build : queued) submit(build, nullptr);
} catch (const std::exception& error) {
  log_failure("reading the queue of builds", error);
}

std::optional<Builds::Trouble> Builds::attempt(store::Build& build) try {
  const bool is_new_bot = judge(build);
  {
    const std::lock_guard lock(mutex_);
    troubles_.erase(build.id);
  }
  if (is_new_bot) try_out(build);
  return std::nullopt;
} catch (const std::exception& error) {
  const std::lock_guard lock(mutex_);
  if (troubles_.insert_or_assign(build.id, trouble_of(error)).second) {
    log_failure(fmt::format("version {} of {} waits to be compiled", build.number, build.account),
                error);
  }
  return troubles_.at(build.id);
}

bool Builds::judge(store::Build& build) {
  // It may have been built meanwhile, or its student's ID corrected.
  const auto is_queued = [&](const store::Connection& db) {
    const std::optional<store::Build> found = store::find_build(db, build.id);
    if (found) build = *found;
    return found.has_value();
  };
  store::Database& db = host_.db();
  if (!is_queued(*db.read())) return false;
  games_.note_activity();
  const std::optional<Json> failure = compile(host_, build);
  const bool is_ours = db.write([&](const store::Connection& writer) {
    if (!is_queued(writer)) return false;
    store::finish_build(writer, build, !failure, failure ? json_text(*failure) : "{}");
    return true;
  });
  return is_ours && !failure;
}

void Builds::try_out(const store::Build& build) try {
  const auto db = host_.db().read();
  const std::string ruleset = store::find_version(*db, build.account, build.number).value().rules;
  ladder_.wake();
  try_version(host_, build, store::rules_in_force(*db, ruleset),
              store::source_of(*db, build.account, build.number));
  test_kept_positions(host_, games_, build.account, ruleset, build.number);
  const Assignment due = store::current_assignment(*db, std::time(nullptr), build.account, ruleset);
  test_progress(host_, games_, build.account, stored_assignment(*db, due.id));
} catch (const std::exception& error) {
  log_failure("a trial game", error);
}

}  // namespace snakepit::service
