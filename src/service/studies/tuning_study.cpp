#include "service/studies/tuning_study.h"

#include <nlohmann/json.hpp>

#include "coach/tuning.h"
#include "service/games/planned_match.h"

namespace snakepit::service {
namespace {

Json tuned_json(const coach::Tuned& tuned) {
  Json json{{"verdict", tuned.verdict()},
            {"sentence", both_languages(tuned.sentence())},
            {"tried", tuned.found.tried},
            {"not_compiled", tuned.found.unplayable},
            {"search_games", tuned.search_games},
            {"is_cut_short", tuned.found.is_cut_short},
            {"comparison", nullptr}};
  if (tuned.comparison) {
    json["comparison"] = tuned.comparison->json(false);
    json["comparison"].erase("sentence");
  }
  for (std::size_t index = 0; index < tuned.constants.size(); ++index) {
    const coach::Constant& constant = tuned.constants[index];
    Json& item = json["constants"].emplace_back(constant_json(constant));
    item["best"] = tuned.found.best[index];
    item["best_written"] = constant.spelling_of(tuned.found.best[index]);
  }
  return json;
}

}  // namespace

Json constant_json(const coach::Constant& constant) {
  return {{"name", constant.name},
          {"line", constant.line},
          {"written", constant.written},
          {"low", constant.value_at(constant.least)},
          {"high", constant.value_at(constant.most)}};
}

void study_tuning(StudyRun& run) {
  const std::vector<Entrant> table =
      entrants_of(run.host(), run.plan_against(kUsualField, run.seed()));
  const coach::Tuned tuned =
      coach::tune({run.rules(), run.host().compiler(), table[0], std::span(table).subspan(1),
                   run.seed(), kLongestStudy, [&](const Job& job) { return run.play(job); },
                   [&](bool is_confirming, std::size_t games) {
                     run.note_progress(
                         is_confirming ? "confirming" : "searching", games,
                         is_confirming ? 2 * coach::kMostConfirmingPairs : coach::kMostSearchGames);
                   }});
  run.finish([&](const store::Connection&) { return Json{{"tuning", tuned_json(tuned)}}; });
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
