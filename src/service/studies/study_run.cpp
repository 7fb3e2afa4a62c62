#include "service/studies/study_run.h"

#include <nlohmann/json.hpp>

#include "service/games/seating.h"
#include "store/versions.h"

namespace snakepit::service {

Json in_one_language(Json outcome, bool in_chinese) {
  if (outcome.contains("zh")) return outcome[in_chinese ? "zh" : "en"];
  if (!outcome.is_structured()) return outcome;
  for (Json& part : outcome) part = in_one_language(std::move(part), in_chinese);
  return outcome;
}

store::PlannedSeat StudyRun::own_seat(const store::Connection& db) const {
  const std::optional<store::StoredStudy> study = store::find_study(db, id_);
  if (!study || study->state != store::JobState::running || games_.is_stopping()) throw Abandoned();
  return store::seat_of(db, study->account, study->version);
}

store::Plan StudyRun::plan_against(std::span<const std::string_view> house_bots,
                                   std::uint64_t seed) const {
  store::Plan plan{rules_, seed, {own_seat(*host_.db().read())}};
  for (const std::string_view name : house_bots) {
    if (plan.seats.size() < rules_.ruleset->usual_snakes)
      seat_house_bot(plan, rules_.ruleset->house_bot_like(name).name);
  }
  return plan;
}

Replay StudyRun::play(const Job& job) const {
  return games_.runner().play_for(fmt::format("study {}", id_), job, [&] {
    own_seat(*host_.db().read());
    return true;
  });
}

void StudyRun::note_progress(std::string_view stage, std::size_t games, std::size_t most_games) {
  own_seat(*host_.db().read());
  const auto now = std::chrono::steady_clock::now();
  if (stage == noted_stage_ && now - noted_at_ < std::chrono::seconds(1)) return;
  noted_stage_ = stage;
  noted_at_ = now;
  const Json progress{{"stage", stage}, {"games", games}, {"max_games", most_games}};
  host_.db().write([&](const store::Connection& db) {
    store::update_study(db, id_, store::JobState::running, json_text({{"progress", progress}}));
  });
}

void StudyRun::finish(const std::function<Json(const store::Connection&)>& outcome) const {
  host_.db().write([&](const store::Connection& db) {
    own_seat(db);
    store::update_study(db, id_, store::JobState::done, json_text(outcome(db)));
  });
}

}  // namespace snakepit::service
