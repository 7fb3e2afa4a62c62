#include "core/embed.h"
#include "rulesets/classic/parts.h"

namespace snakepit::classic {

SNAKEPIT_EMBED(forager_example, EXAMPLES_FOLDER "/forager.c")
SNAKEPIT_EMBED(demo_example, EXAMPLES_FOLDER "/demo.c")
SNAKEPIT_EMBED(rand_example, EXAMPLES_FOLDER "/rand.c")

constexpr std::array<Example, 3> kExamples{
    {{"forager.c", forager_example}, {"demo.c", demo_example}, {"rand.c", rand_example}}};

}  // namespace snakepit::classic
