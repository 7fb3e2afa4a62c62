#pragma once

#include "runner/runner.h"

namespace snakepit {

// The program starts once, and is suspended between its runs. A run ends with a line of output.
std::unique_ptr<Runner> make_persistent_runner(RunnerSetup setup);

}  // namespace snakepit
