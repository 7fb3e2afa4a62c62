#include "core/embed.h"
#include "rulesets/zone2025/parts.h"

namespace snakepit::zone2025 {

SNAKEPIT_EMBED(simple2025_example, EXAMPLES_FOLDER "/simple2025.c")
SNAKEPIT_EMBED(starter2025_example, EXAMPLES_FOLDER "/starter2025.cpp")

constexpr std::array<Example, 2> kExamples{
    {{"simple2025.c", simple2025_example}, {"starter2025.cpp", starter2025_example}}};

}  // namespace snakepit::zone2025
