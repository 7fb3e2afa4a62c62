#include "service/checks/checks.h"

#include <nlohmann/json.hpp>

#include "check/check.h"
#include "core/log.h"
#include "service/games/planned_match.h"
#include "store/course.h"
#include "store/practice/checks.h"
#include "store/versions.h"

namespace snakepit::service {
namespace {

Json finding_json(const Finding& finding, std::optional<store::MatchId> match = {}) {
  return {
      {"kind", finding.kind},          {"severity", name_of(finding.severity)},
      {"line", or_null(finding.line)}, {"tick", finding.when ? Json(finding.when->tick) : Json()},
      {"match", or_null(match)},       {"message", both_languages(finding.message)}};
}

Json unchecked(Message why) {
  return {
      {"is_pending", false},
      {"findings",
       Json::array({finding_json({"unchecked", Severity::advice, std::nullopt, std::move(why)})})}};
}

store::Plan plan_of(const Replay& game, const store::PlannedSeat& own) {
  store::Plan plan{.rules = game.setup.rules, .seed = game.setup.start.seed, .seats = {own}};
  for (Seat seat = 1; seat < game.bots.size(); ++seat)
    plan.seats.push_back({game.setup.start.snakes[seat].id, game.bots[seat].name.substr(1), ""});
  return plan;
}

}  // namespace

Checks::Checks(Host& host, GameQueue& games)
    : host_(host), games_(games), pool_(games.core_count(), Priority::background) {}

Json Checks::describe(const Caller& caller, const std::string& owner, int version) {
  const auto db = host_.db().read();
  const store::Version stored = private_version(*db, caller, owner, version);
  if (const std::string findings = store::findings_of(*db, owner, version); !findings.empty())
    return {{"is_pending", false}, {"findings", parse_json(findings)}};
  if (store::is_closed(*db))
    return unchecked({"This version was not checked before the term ended.",
                      "这个版本在学期结束前没有检查过。"});
  const std::lock_guard lock(mutex_);
  if (failed_.erase({owner, version}) > 0) {
    return unchecked({"The server could not finish the check; reload the page to try again.",
                      "服务器没能完成检查；请刷新页面重试。"});
  }
  if (!stored.is_queued && pool_.load_of(owner) == 0)
    pool_.submit(owner, [this, owner, version] { run(owner, version); });
  return {{"is_pending", true}, {"findings", Json::array()}};
}

void Checks::run(const std::string& owner, int version) try {
  check(owner, version);
} catch (const Abandoned&) {
  return;  // the next question starts it again
} catch (const std::exception& error) {
  log_failure(fmt::format("the check of version {} of {}", version, owner), error);
  const std::lock_guard lock(mutex_);
  failed_.emplace(owner, version);
}

void Checks::check(const std::string& owner, int version) {
  constexpr std::uint64_t kFirstSeed = 1;
  const auto [rules, seat, source] = [&] {
    const auto db = host_.db().read();
    return std::tuple(
        store::rules_in_force(*db, store::find_version(*db, owner, version).value().rules),
        store::seat_of(*db, owner, version), store::source_of(*db, owner, version));
  }();
  CheckReport report;
  std::optional<Entrant> bot;
  try {
    bot = host_.build(owner, version);
  } catch (const InputError& error) {
    report.findings = compile_findings(error, source);
  }
  if (bot) {
    bot->id = seat.id;
    Cores::Lease core(games_.runner().cores());
    report = check_bot(host_.compiler(), rules, *bot, kFirstSeed, [&](Work work) {
      if (games_.is_stopping()) throw Abandoned();
      // A build takes seconds, for which no game should wait.
      if (work == Work::build) core.release();
      if (work == Work::move) core.hold();
    });
  }
  // Only the games that a finding links to are kept.
  std::map<std::size_t, std::pair<store::Plan, PackedMatch>> linked;
  for (const Finding& finding : report.findings) {
    if (!finding.when || linked.contains(finding.when->game)) continue;
    const Replay& game = report.games[finding.when->game];
    linked.emplace(finding.when->game, std::pair(plan_of(game, seat), PackedMatch(game)));
  }
  host_.db().write([&](const store::Connection& db) {
    if (store::is_closed(db)) return;
    std::map<std::size_t, store::MatchId> matches;
    for (const auto& [game, packed] : linked) {
      matches[game] = store::add_match(db, owner, store::MatchKind::trial, packed.first);
      packed.second.save(db, matches[game]);
    }
    Json findings = Json::array();
    for (const Finding& finding : report.findings)
      findings.push_back(finding.when ? finding_json(finding, matches[finding.when->game])
                                      : finding_json(finding));
    store::set_findings(db, owner, version, json_text(findings));
  });
}

}  // namespace snakepit::service
