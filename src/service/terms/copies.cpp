#include "service/terms/copies.h"

#include <atomic>
#include <nlohmann/json.hpp>
#include <set>

#include "core/digest.h"
#include "core/log.h"
#include "service/terms/past_work.h"
#include "store/actions.h"

namespace snakepit::service {
namespace {

constexpr std::size_t kMostPairsListed = 2000;
constexpr std::size_t kUnflaggedListed = 20;  // the next most alike, for a sense of scale

std::vector<Site*> sites_taught(const Terms& terms, Site& site, const Caller& caller) {
  std::vector<Site*> sites = terms.sites();
  std::erase_if(sites, [&](Site* each) {
    const std::optional<store::Account> account = each->accounts.account_of(caller.token);
    return each != &site && (!account || !account->is_teacher());
  });
  std::ranges::reverse(sites);
  return sites;
}

Json work_json(const Work& work) {
  return {{"id", work.student.id.text()},
          {"name", work.student.name},
          {"class", work.student.group},
          {"course", work.site->host.course()},
          {"version", work.version > 0 ? Json(work.version) : Json()},
          {"received", work.received}};
}

}  // namespace

struct Copies::Check {
  std::int64_t created = 0;
  std::atomic<store::JobState> state = store::JobState::running;
  std::atomic<std::size_t> done = 0;
  std::atomic<std::size_t> total = 0;
  // These are read only once it has ended.
  std::string error;
  std::vector<Work> works;
  std::optional<similarity::Comparison> comparison;

  const Work& work(const std::string& key) const { return works[std::stoul(key)]; }

  // It names the files, so that a link never leads to other students after a new check.
  std::string key_of(const similarity::Pair& pair) const {
    return digest(json_text({work_json(work(pair.a)), work_json(work(pair.b))})).substr(0, 16);
  }

  Json pair_json(const similarity::Pair& pair) const {
    Json json{{"pair", key_of(pair)},         {"a", work_json(work(pair.a))},
              {"b", work_json(work(pair.b))}, {"source", or_null(pair.source)},
              {"play", or_null(pair.play)},   {"flagged", pair.flagged}};
    if (!pair.flagged) return json;
    json["first_a"] = work_json(work(pair.first_a));
    json["first_b"] = work_json(work(pair.first_b));
    return json;
  }

  // Those with a student of `site`, and of no course but `sites`.
  std::vector<const similarity::Pair*> pairs_within(const Site& site,
                                                    const std::vector<Site*>& sites) const {
    std::set<SnakeId> present;
    for (const Work& each : works) {
      if (each.site == &site) present.insert(each.student.id);
    }
    const auto is_open = [&](const std::string& key) {
      return key.empty() || std::ranges::count(sites, work(key).site) > 0;
    };
    std::vector<const similarity::Pair*> shown;
    std::size_t unflagged = 0;
    for (const similarity::Pair& pair : comparison.value().pairs()) {
      if (!present.contains(work(pair.a).student.id) && !present.contains(work(pair.b).student.id))
        continue;
      if (!is_open(pair.a) || !is_open(pair.b) || !is_open(pair.first_a) || !is_open(pair.first_b))
        continue;
      if (!pair.flagged && unflagged++ == kUnflaggedListed) break;
      shown.push_back(&pair);
    }
    return shown;
  }
};

void Copies::run(Check& check, const std::vector<Site*>& sites, const Rules& rules,
                 std::vector<Source> templates) try {
  const Machine& machine = terms_.machine();
  // Half the cores stay free for the students' games.
  const std::size_t jobs = (machine.options.cores + 1) / 2;
  PastWork past;
  for (Site* site : sites) past.add(*site, rules);
  past.build(rules, machine.compiler, jobs, stop_.get_token());
  check.works = std::move(past.works);
  check.comparison = similarity::Comparison::run(
      std::move(past.bots), {.rules = rules,
                             .templates = std::move(templates),
                             .compiler = &machine.compiler,
                             .jobs = jobs,
                             .stop = stop_.get_token(),
                             .progress = [&](std::size_t done, std::size_t total) {
                               check.done = done;
                               check.total = total;
                             }});
  check.state = check.comparison ? store::JobState::done : store::JobState::stopped;
} catch (const std::exception& error) {
  log_failure("the check for copies", error);
  check.error = error.what();
  check.state = store::JobState::failed;
}

void Copies::start(Site& site, const Caller& caller, const RulesetName& ruleset,
                   std::vector<Source> templates) {
  const std::string& teacher = caller.teacher().id;
  const Rules rules = site.host.rules(ruleset);
  const std::lock_guard lock(mutex_);
  std::shared_ptr<Check>& check = checks_[{&site, rules.ruleset}];
  if (check && check->state == store::JobState::running)
    throw Refusal(Reason::conflict, {"a check is under way; wait for it", "检查正在进行，请稍候"});
  site.host.db().write([&](const store::Connection& db) {
    store::log_action(db, teacher, "check_copies", Json::object());
  });
  check = std::make_shared<Check>();
  check->created = caller.received;
  thread_.submit("",
                 [this, check, rules, sites = sites_taught(terms_, site, caller),
                  handed_out = std::move(templates)] { run(*check, sites, rules, handed_out); });
}

std::shared_ptr<const Copies::Check> Copies::find(Site& site, const Caller& caller,
                                                  const RulesetName& ruleset) const {
  caller.teacher();
  const Ruleset* game = site.host.rules(ruleset).ruleset;
  const std::lock_guard lock(mutex_);
  const auto found = checks_.find({&site, game});
  return found == checks_.end() ? nullptr : found->second;
}

Json Copies::list(Site& site, const Caller& caller, const RulesetName& ruleset) const {
  const std::shared_ptr<const Check> check = find(site, caller, ruleset);
  if (!check) return {{"state", "none"}, {"pairs", Json::array()}};
  const store::JobState state = check->state;
  Json json{{"state", name_of(state)},
            {"created", check->created},
            {"done", check->done.load()},
            {"total", check->total.load()},
            {"pairs", Json::array()}};
  if (state == store::JobState::failed) json["error"] = check->error;
  if (state != store::JobState::done) return json;
  const std::vector<Site*> sites = sites_taught(terms_, site, caller);
  const std::vector<const similarity::Pair*> pairs = check->pairs_within(site, sites);
  json["files"] = std::ranges::count_if(
      check->works, [&](const Work& each) { return std::ranges::count(sites, each.site) > 0; });
  json["flagged"] = std::ranges::count(pairs, true, &similarity::Pair::flagged);
  for (const similarity::Pair* pair : pairs) {
    if (json["pairs"].size() < kMostPairsListed) json["pairs"].push_back(check->pair_json(*pair));
  }
  return json;
}

Json Copies::evidence(Site& site, const Caller& caller, const RulesetName& ruleset,
                      const std::string& pair) const {
  const std::shared_ptr<const Check> check = find(site, caller, ruleset);
  if (check && check->state == store::JobState::done) {
    for (const similarity::Pair* each :
         check->pairs_within(site, sites_taught(terms_, site, caller))) {
      if (check->key_of(*each) != pair) continue;
      Json json = check->pair_json(*each);
      json["evidence"] = check->comparison.value().evidence(each->a, each->b);
      return json;
    }
  }
  throw_not_found({"such pair in the latest check; check again", "这一对程序；请重新检查"});
}

}  // namespace snakepit::service
