#include "service/studies/studies.h"

#include <nlohmann/json.hpp>
#include <set>

#include "coach/tuning.h"
#include "core/short_seed.h"
#include "core/text.h"
#include "service/studies/loss_study.h"
#include "service/studies/tuning_study.h"
#include "store/kept_positions.h"
#include "store/versions.h"

namespace snakepit::service {
namespace {

using store::StoredStudy;
using store::StudyKind;

constexpr int kStudiesKept = 20;  // of each kind, for each account

Json study_json(const Caller& caller, const std::optional<StoredStudy>& study) {
  if (!study) return nullptr;
  Json json{{"study", study->id},        {"kind", name_of(study->kind)},
            {"version", study->version}, {"state", name_of(study->state)},
            {"seed", study->seed},       {"created", study->created}};
  json.update(in_one_language(parse_json(study->outcome), caller.in_chinese));
  return json;
}

StoredStudy visible_study(Host& host, const Caller& caller, std::int64_t id) {
  std::optional<StoredStudy> found = store::find_study(*host.db().read(), id);
  if (!found || !caller.may_see_private(found->account))
    throw_not_found(tr("study {}", "分析 {}", id));
  return std::move(*found);
}

StoredStudy finished_study(Host& host, const Caller& caller, std::int64_t id, StudyKind kind) {
  StoredStudy study = visible_study(host, caller, id);
  if (study.kind == kind && study.state == store::JobState::done) return study;
  throw Refusal(Reason::conflict, tr("study {} is not a finished one of the kind {}",
                                     "分析 {} 不是已完成的 {} 类分析", id, name_of(kind)));
}

store::Version compiled_version(const store::Connection& db, const Caller& caller,
                                const std::string& owner, int number) {
  std::optional<store::Version> found = store::find_version(db, owner, number);
  if (!caller.may_see_private(owner) || !found || !found->compiled)
    throw_not_found(tr("compiled version {}", "已通过编译的版本 {}", number));
  return std::move(*found);
}

// Empty in a language that cannot be tuned.
std::string text_of_version(const store::Connection& db, std::string_view owner, int number) {
  const Source source = store::source_of(db, owner, number);
  return toolchain_of(source.language).build == Toolchain::Build::compile ? source.listing() : "";
}

Json marks_json(const Caller& caller, const coach::TuneMarks& marks) {
  Json json{{"constants", Json::array()}, {"mistakes", Json::array()}};
  for (const coach::Constant& constant : marks.constants)
    json["constants"].push_back(coach::constant_json(constant));
  for (const auto& [line, message] : marks.mistakes)
    json["mistakes"].push_back({{"line", line}, {"message", message.in(caller.in_chinese)}});
  return json;
}

// As the match and the ticks played.
std::set<std::pair<store::MatchId, int>> places_kept(Host& host, const StoredStudy& study) {
  std::set<std::pair<store::MatchId, int>> places;
  for (const store::KeptPosition& kept :
       store::kept_positions(*host.db().read(), study.account, study.rules.ruleset->name))
    places.emplace(kept.match, parse_json(kept.position)["tick"].get<int>());
  return places;
}

}  // namespace

Studies::Studies(Host& host, GameQueue& games) : host_(host), games_(games) {
  for (const StoredStudy& left : store::running_studies(*host.db().read())) enqueue(left.id);
}

void Studies::enqueue(std::int64_t id) {
  const std::string name = fmt::format("study {}", id);
  games_.run_long(GameQueue::LongJob::study, name, [&host = host_, &games = games_, id, name] {
    games.runner().run_to_end(
        name,
        [&] {
          const std::optional<StoredStudy> study = store::find_study(*host.db().read(), id);
          if (!study) return;
          StudyRun run(host, games, *study);
          (study->kind == StudyKind::losses ? study_losses : study_tuning)(run);
        },
        [&](const store::Connection& db, const char* cause) {
          store::update_study(db, id, store::JobState::failed, json_text({{"error", cause}}));
        });
  });
}

std::int64_t Studies::start(const Caller& caller, const JsonField& body) {
  body.allow_only({"kind", "version", "seed"});
  const std::string& account = caller.account().id;
  const auto kind = static_cast<StudyKind>(body["kind"].choice(store::kStudyKindNames));
  const store::Version version =
      compiled_version(*host_.db().read(), caller, account, body["version"].integer(1, INT32_MAX));
  if (kind == StudyKind::tuning)
    coach::constants_to_tune(text_of_version(*host_.db().read(), account, version.number));
  const StoredStudy wanted{0,
                           account,
                           version.number,
                           kind,
                           host_.rules(caller, version.rules),
                           body.find("seed")
                               ? static_cast<std::uint64_t>(body["seed"].wide_integer(0, INT32_MAX))
                               : short_seed()};
  starts_.take(account);
  const std::int64_t id = host_.db().write([&](const store::Connection& db) {
    if (const std::optional<StoredStudy> running = store::running_study(db, account)) {
      throw Refusal(Reason::conflict,
                    tr("games of your version {} are still being played; wait, or stop them first",
                       "你的版本 {} 还在对局中；请等它结束，或先把它停止", running->version));
    }
    return store::add_study(db, wanted, kStudiesKept);
  });
  enqueue(id);
  return id;
}

void Studies::stop(const Caller& caller, std::int64_t id) {
  visible_study(host_, caller, id);
  host_.db().write([&](const store::Connection& db) {
    store::update_study(db, id, store::JobState::stopped, "{}");
  });
}

Json Studies::describe(const Caller& caller, std::int64_t id) const {
  return study_json(caller, visible_study(host_, caller, id));
}

Json Studies::of_version(const Caller& caller, const std::string& owner, int version) const {
  const auto db = host_.db().read();
  compiled_version(*db, caller, owner, version);
  const auto latest = [&](StudyKind kind) {
    return study_json(caller, store::latest_study(*db, owner, version, kind));
  };
  return {
      {"marks", marks_json(caller, coach::read_tune_marks(text_of_version(*db, owner, version)))},
      {"losses", latest(StudyKind::losses)},
      {"tuning", latest(StudyKind::tuning)},
      {"running", study_json(caller, store::running_study(*db, owner))}};
}

Json Studies::keep_rescues(const Caller& caller, std::int64_t id) {
  const StoredStudy study = finished_study(host_, caller, id, StudyKind::losses);
  if (study.account != caller.account().id) {
    throw Refusal(Reason::forbidden, {"only the bot's owner can keep its positions",
                                      "只有程序的主人才能保存它的局面"});
  }
  const Json outcome = in_one_language(parse_json(study.outcome), caller.in_chinese);
  const std::lock_guard lock(keeping_);
  const auto places = places_kept(host_, study);
  int kept = 0;
  int already = 0;
  int left_out = 0;
  Json reason;
  for (const Json& group : outcome["losses"]["groups"]) {
    for (const Json& death : group["deaths"]) {
      const Json& rescue = death["rescue"];
      if (rescue.is_null()) continue;
      const int tick = rescue["tick"].get<int>() - 1;
      const auto match = death["match"].get<store::MatchId>();
      if (places.contains({match, tick})) {
        ++already;
        continue;
      }
      const Message name = tr("{} (game {}, tick {})", "{}（对局 {}，第 {} 秒）",
                              group["title"].get<std::string>(), match, tick + 1);
      try {
        const Json wish{{"match", match},
                        {"tick", tick},
                        {"accepted", rescue["accepted"]},
                        {"name", name.in(caller.in_chinese)}};
        positions_.keep(caller, JsonField(wish));
        ++kept;
      } catch (const Refusal& refusal) {  // there are too many, or the game is gone
        ++left_out;
        reason = refusal.message().in(caller.in_chinese);
      }
    }
  }
  return {{"kept", kept}, {"already_kept", already}, {"left_out", left_out}, {"reason", reason}};
}

Json Studies::tuned_source(const Caller& caller, std::int64_t id) const {
  const StoredStudy study = finished_study(host_, caller, id, StudyKind::tuning);
  return {{"text", tuned_text(text_of_version(*host_.db().read(), study.account, study.version),
                              parse_json(study.outcome))}};
}

}  // namespace snakepit::service
