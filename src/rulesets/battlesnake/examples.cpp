#include "core/embed.h"
#include "rulesets/battlesnake/parts.h"

namespace snakepit::battlesnake {

SNAKEPIT_EMBED(battlesnake_in_cpp, EXAMPLES_FOLDER "/battlesnake.cpp")
SNAKEPIT_EMBED(battlesnake_in_python, EXAMPLES_FOLDER "/battlesnake.py")

constexpr std::array<Example, 2> kExamples{
    {{"battlesnake.cpp", battlesnake_in_cpp}, {"battlesnake.py", battlesnake_in_python}}};

}  // namespace snakepit::battlesnake
