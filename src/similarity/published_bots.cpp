#include "similarity/published_bots.h"

#include "core/embed.h"
#include "game/meant_for.h"

namespace snakepit::similarity {

// The first step is too short to be judged.
SNAKEPIT_EMBED(tutorial_step2, TUTORIAL_FOLDER "/step2.c")
SNAKEPIT_EMBED(tutorial_step3, TUTORIAL_FOLDER "/step3.c")
SNAKEPIT_EMBED(tutorial_step4, TUTORIAL_FOLDER "/step4.c")
SNAKEPIT_EMBED(tutorial_step5, TUTORIAL_FOLDER "/step5.c")
SNAKEPIT_EMBED(tutorial_step6, TUTORIAL_FOLDER "/step6.c")

std::vector<Source> published_bots(const Ruleset& ruleset) {
  std::vector<Source> sources;
  for (const Example& example : ruleset.examples) {
    if (const std::optional<Language> language = language_of(example.name))
      sources.push_back({std::string(example.name), *language, std::string(example.text())});
  }
  if (warning_of_other_ruleset(tutorial_step6(), ruleset)) return sources;
  for (const auto step :
       {tutorial_step2, tutorial_step3, tutorial_step4, tutorial_step5, tutorial_step6})
    sources.push_back({"tutorial.c", Language::c, std::string(step())});
  return sources;
}

}  // namespace snakepit::similarity
