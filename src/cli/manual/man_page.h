#pragma once

#include <string>

#include "cli/manual/outline.h"

namespace snakepit {

// snakepit(1) in roff, as far as the command line tells it. packaging/sections.man has the rest.
std::string man_page(const Outline& program);

}  // namespace snakepit
