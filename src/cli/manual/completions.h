#pragma once

#include <string>

#include "cli/manual/outline.h"

namespace snakepit {

std::string bash_completion(const Outline& program);
std::string zsh_completion(const Outline& program);
std::string fish_completion(const Outline& program);

}  // namespace snakepit
