#include "core/embed.h"
#include "rulesets/zone/parts.h"

namespace snakepit::zone {

SNAKEPIT_EMBED(starter_example, EXAMPLES_FOLDER "/starter.cpp")

constexpr std::array<Example, 1> kExamples{{{"starter.cpp", starter_example}}};

}  // namespace snakepit::zone
