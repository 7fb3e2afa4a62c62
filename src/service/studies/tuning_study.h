#pragma once

#include "service/studies/study_run.h"

namespace snakepit::service {

// Tunes the version's marked constants against the usual house bots, and stores the verdict.
void study_tuning(StudyRun& run);

// The version's text with the values that such a study stored in `outcome`.
std::string tuned_text(std::string_view text, const Json& outcome);

}  // namespace snakepit::service
