#include "service/marks/marking_runs.h"

#include <nlohmann/json.hpp>
#include <thread>

#include "core/digest.h"
#include "core/log.h"
#include "core/parallel.h"
#include "service/games/milestone_game.h"
#include "service/marks/heading.h"
#include "store/deadlines.h"
#include "store/matches.h"
#include "store/roster.h"
#include "store/term/markings.h"
#include "store/versions.h"

namespace snakepit::service {
namespace {

class MarkingRun {
 public:
  MarkingRun(Host& host, GameQueue& games, store::Marking marking)
      : host_(host),
        games_(games),
        marking_(std::move(marking)),
        heading_(Heading::read(*host.db().read(), marking_.assignment, marking_.heading)) {
    Json ranks = parse_json(store::ranks_of(*host.db().read(), marking_.id));
    std::vector<std::string> grades;
    for (const Json& rank : ranks) grades.push_back(rank["grade"]);
    const std::vector<double> percentages = as_percentages(grades);
    for (std::size_t index = 0; index < ranks.size(); ++index) {
      Json& rank = ranks[index];
      const double share =
          percentages.empty() ? rank_share(rank["rank"], rank["of"]) : percentages[index] / 100;
      rank["percent"] = percentages.empty() ? Json() : Json(percentages[index]);
      rank["points"] = rounded_mark(heading_.scheme.rank_points * share);
      ranks_[rank["id"]] = rank;
    }
  }

  // Again and again, for those who join or change their ID meanwhile.
  void play() {
    for (std::vector<Student> left = unmarked(); !left.empty(); left = unmarked()) {
      map_in_order(
          left.size(), host_.workers() != nullptr ? queue::kJobsAtOnce : games_.core_count(),
          [&](std::size_t index, const std::stop_token& stop) {
            return mark(left[index], [&] { return !stop.stop_requested() && is_wanted(); });
          },
          [&](const Json& record) {
            if (!is_wanted()) throw Abandoned();
            host_.db().write([&](const store::Connection& db) {
              store::add_mark(db, marking_.id, record["id"].get<std::string>(), json_text(record));
            });
          });
    }
    host_.db().write([&](const store::Connection& db) {
      store::end_marking(db, marking_.id, store::JobState::done);
    });
  }

 private:
  using IsWanted = std::function<bool()>;

  std::vector<Student> unmarked() const {
    const auto db = host_.db().read();
    std::vector<Student> students = store::class_list(*db).students;
    std::erase_if(students, [&](const Student& student) {
      return !store::mark_of(*db, marking_.id, student.id.text()).empty();
    });
    return students;
  }

  bool is_wanted() const {
    return !games_.is_stopping() &&
           store::find_marking(*host_.db().read(), marking_.id)->state == store::JobState::running;
  }

  store::HandedIn built_work(const std::string& id, const IsWanted& goes_on) const {
    while (goes_on()) {
      store::HandedIn work = store::handed_in(*host_.db().read(), id, heading_.assignment);
      if (!work.awaits_compiler) return work;
      std::this_thread::sleep_for(std::chrono::milliseconds(100));
    }
    throw Abandoned();
  }

  void play_to_next_look(store::Series& series, const Milestone& milestone,
                         const IsWanted& goes_on) const {
    constexpr std::size_t kSavedAtOnce = 50;
    const store::PlannedSeat seat =
        store::seat_of(*host_.db().read(), series.account, series.version);
    const MilestoneTable table(host_, games_, heading_.rules, seat, milestone.against,
                               heading_.assignment.secret);
    const std::size_t first = series.games.size();
    const std::size_t end =
        std::min(*std::ranges::upper_bound(kLooks, first), first + kSavedAtOnce);
    std::vector<store::Plan> plans;
    std::vector<PackedMatch> packed;
    for (std::size_t number = first; number < end; ++number) {
      const MilestoneGame game = table.play(number, goes_on);
      plans.push_back(game.plan);
      packed.emplace_back(game.replay);
      series.games.push_back(game.result);
    }
    if (games_.is_stopping()) throw Abandoned();  // the signal may have reached the bots too
    host_.db().write([&](const store::Connection& db) {
      for (std::size_t index = 0; index < plans.size(); ++index) {
        const store::MatchId match =
            store::add_match(db, series.account, store::MatchKind::marking, plans[index]);
        packed[index].save(db, match);
        store::add_series_game(db, series, first + index, match, series.games[first + index]);
      }
    });
  }

  Json judge_attempt(const std::string& id, const store::HandedIn::Attempt& attempt,
                     double rank_points, const IsWanted& goes_on) const {
    Json results = Json::array();
    double earned = rank_points;
    for (const Milestone& milestone : heading_.scheme.milestones) {
      store::Series series = heading_.series(*host_.db().read(), id, attempt.version, milestone);
      while (!judge(milestone, series.games)) play_to_next_look(series, milestone, goes_on);
      const Judgement verdict = judge(milestone, series.games).value();
      results.emplace_back(judgement_json(verdict))["series"] = series.key;
      if (verdict.is_met) earned += milestone.points;
    }
    const auto db = host_.db().read();
    const int penalty = heading_.assignment.late.penalty(attempt.days_late);
    return {{"version", attempt.version},
            {"received", store::find_version(*db, id, attempt.version).value().created},
            {"handed_in", attempt.at},
            {"sha256", sha256(store::source_of(*db, id, attempt.version).bytes)},
            {"days_late", attempt.days_late},
            {"penalty", penalty},
            {"results", std::move(results)},
            {"earned", rounded_mark(earned)},
            {"mark", rounded_mark(earned * (100 - penalty) / 100)}};
  }

  // What the teacher should look at before this mark stands.
  Json doubt_of(const Json& rank, const Json& attempts) const {
    if (!heading_.tournament) return nullptr;
    if (rank.is_null()) return attempts.empty() ? Json() : Json("not_in_tournament");
    if (attempts.empty()) return heading_.scheme.milestones.empty() ? Json() : Json("no_upload");
    return attempts[0]["sha256"] == rank["sha256"] ? Json() : Json("other_file");
  }

  Json mark(const Student& student, const IsWanted& goes_on) const {
    const std::string id = student.id.text();
    const Json rank = ranks_.contains(id) ? ranks_.at(id) : Json();
    const double rank_points = rank.is_null() ? 0 : rank["points"].get<double>();
    // A ZIP's file has no version here, and is taken to have come in time.
    const bool is_from_zip = !rank.is_null() && rank["is_from_zip"] == true;
    Json attempts = Json::array();
    Json best;
    double best_mark = rank_points;
    for (const store::HandedIn::Attempt& attempt : built_work(id, goes_on).attempts) {
      const double each =
          attempts.emplace_back(judge_attempt(id, attempt, rank_points, goes_on))["mark"];
      if (best.is_null() ? is_from_zip && each < best_mark : each <= best_mark) continue;
      best = attempts.size() - 1;
      best_mark = each;
    }
    const Deadline deadline = store::deadline_of(*host_.db().read(), id, heading_.assignment);
    return {{"id", id},
            {"deadline", or_null(deadline)},
            {"is_provisional", heading_.assignment.late.closes(deadline) >= marking_.created},
            {"doubt", doubt_of(rank, attempts)},
            {"attempts", attempts},
            {"best", best},
            {"rank", rank},
            {"computed", best_mark}};
  }

  Host& host_;
  GameQueue& games_;
  store::Marking marking_;
  Heading heading_;
  std::map<std::string, Json> ranks_;
};

}  // namespace

void run_markings(Host& host, GameQueue& games) {
  games.run_long(GameQueue::LongJob::tournament, "markings", [&host, &games] {
    while (!games.is_stopping()) {
      const std::optional<store::Marking> next = store::next_running_marking(*host.db().read());
      if (!next) return;
      const std::string name = fmt::format("marking {}", next->id);
      games.runner().run_to_end(
          name, [&] { MarkingRun(host, games, *next).play(); },
          [&](const store::Connection& db, const char* cause) {
            store::end_marking(db, next->id, store::JobState::failed, cause);
          });
    }
  });
}

}  // namespace snakepit::service
