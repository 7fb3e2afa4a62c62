#pragma once

#include "service/studies/study_run.h"

namespace snakepit::service {

// "Why do I lose?": plays new games, reads stored ones, and stores what they show.
void study_losses(StudyRun& run);

}  // namespace snakepit::service
