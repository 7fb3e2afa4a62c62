#include "service/studies/tuning_study.h"

#include <nlohmann/json.hpp>

#include "coach/tuning.h"
#include "service/games/planned_match.h"

namespace snakepit::service {

void study_tuning(StudyRun& run) {
  const std::vector<Entrant> table =
      entrants_of(run.host(), run.plan_against(kUsualField, run.seed()));
  const auto build = [&](const Source& source) {
    Cores::Lease core(run.cores());
    core.hold();
    return Entrant::built(run.host().compiler(), source);
  };
  const auto note = [&](bool is_confirming, std::size_t games) {
    run.note_progress(is_confirming ? "confirming" : "searching", games,
                      is_confirming ? 2 * coach::kMostConfirmingPairs : coach::kMostSearchGames);
  };
  const coach::Tuned tuned =
      coach::tune({run.rules(), table[0], std::span(table).subspan(1), run.seed(), kLongestStudy,
                   build, [&](const Job& job) { return run.play(job); }, note});
  Json json = tuned.json(false);
  json["sentence"] = both_languages(tuned.sentence());
  run.finish([&](const store::Connection&) { return Json{{"tuning", json}}; });
}

std::string tuned_text(std::string_view text, const Json& outcome) {
  const std::vector<coach::Constant> constants = coach::constants_to_tune(text);
  coach::Values values;
  for (const JsonField& item :
       JsonField(outcome)["tuning"]["constants"].items(constants.size(), constants.size()))
    values.push_back(item["best"].json().get<double>());
  return coach::with_values(text, constants, values);
}

}  // namespace snakepit::service
