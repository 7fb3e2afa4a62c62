#include "service/submissions/trial.h"

#include <algorithm>

#include "core/text.h"
#include "game/examples.h"
#include "match/dialect_probe.h"
#include "service/games/planned_match.h"
#include "service/games/seating.h"
#include "store/versions.h"

namespace snakepit::service {
namespace {

constexpr int kTrialTicks = 40;
constexpr std::chrono::seconds kTrialTime(1);  // the uploader is waiting

void warn_of_play(const BotNotes& notes, const Settings& settings, std::vector<Message>& warnings) {
  if (!notes.faults.empty()) {
    const auto& [tick, fault] = *notes.faults.begin();
    warnings.push_back(tr("On tick {} of the trial game your bot had a fault ({}): it {}.",
                          "试跑的第 {0} 秒，你的程序出错了：{2}。", tick, name_of(fault.kind),
                          fault.message));
    return;
  }
  const auto slowest = std::ranges::max_element(notes.move_cpu_us);
  if (slowest != notes.move_cpu_us.end() && *slowest >= settings.move_ms * 1000 / 2) {
    warnings.push_back(tr(
        "Your bot is slow: tick {} of the trial game took {} ms of its {} ms, and a crowded board "
        "may take more.",
        "你的程序较慢：试跑的第 {} 秒用了 {} 毫秒，上限是 {} 毫秒；棋盘更拥挤时可能会超时。",
        slowest - notes.move_cpu_us.begin() + 1, *slowest / 1000, settings.move_ms));
  }
}

std::vector<SnakeId> former_ids(const store::Connection& db, const store::PlannedSeat& seat,
                                const Rules& rules) {
  std::vector<SnakeId> ids;
  for (const store::Version& version : store::versions_of(db, seat.account, rules.ruleset->name)) {
    if (version.snake() != seat.id && std::ranges::count(ids, version.snake()) == 0)
      ids.push_back(version.snake());
  }
  return ids;
}

void warn_of_id(const Rules& rules, SnakeId id, std::span<const SnakeId> former,
                const Source& source, std::vector<Message>& warnings) {
  if (!rules.ruleset->answers.needs_id()) return;
  const std::string text = source.listing();
  if (const std::optional<SnakeId> old = other_id_in(text, id, former)) {
    warnings.push_back(tr(
        "Your source still holds the ID {}, or its cell numbers. Yours is now {}, and a "
        "bot that looks for the old one cannot find its snake.",
        "你的源码里还写着学号 {}（或由它算出的数字）。你现在的学号是 {}，按旧学号找不到自己的蛇。",
        old->text(), id.text()));
  } else if (const std::optional<SnakeId> example = other_id_in(text, id, kExampleIds);
             example && without_comments(text).find("SNAKEPIT_ID") == std::string::npos) {
    warnings.push_back(
        tr("Your source holds the example's ID {}, or its cell numbers, in place of your own {}. "
           "A bot "
           "that looks for the wrong ID cannot find its snake.",
           "你的源码里写的是示例的学号 {}（或由它算出的数字），而不是你自己的 "
           "{}。学号不对，程序就找不到自己的蛇。",
           example->text(), id.text()));
  }
  if (std::optional<Message> warning = rules.wire({&id, 1})->warning(0)) {
    warnings.push_back(std::move(*warning));
  }
}

}  // namespace

Trial play_trial(Host& host, const Rules& rules, const store::PlannedSeat& seat,
                 const Source& source) {
  store::Plan plan{.rules = rules, .seed = 1, .seats = {seat}};
  for (const char* name : {"cautious", "cautious", "greedy"})
    seat_house_bot(plan, rules.ruleset->house_bot_like(name).name);
  plan.seats.resize(std::min(plan.seats.size(), rules.ruleset->max_snakes));
  const Job job = job_of(host, plan);
  JobMatch seated(job, &host.sandbox());
  Match& match = seated.match();
  const auto deadline = std::chrono::steady_clock::now() + kTrialTime;
  do {
    match.play_tick();
  } while (!match.is_over() && match.position().tick < kTrialTicks &&
           std::chrono::steady_clock::now() < deadline);
  if (!match.is_over()) match.cut_short();

  Trial trial{plan, match.finish(), {}};
  if (const std::optional<Message> warning =
          warning_of_other_game(job.entrants[0], *rules.ruleset, host.compiler())) {
    trial.warnings.push_back(
        tr("Your bot {}; see the Rule page.", "你的程序{}；请看规则页。", *warning));
  }
  warn_of_play(trial.replay.bots[0], rules.settings, trial.warnings);
  warn_of_id(rules, seat.id, former_ids(*host.db().read(), seat, rules), source, trial.warnings);
  return trial;
}

}  // namespace snakepit::service
