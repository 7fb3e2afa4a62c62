#pragma once

#include "cli/tournament/tournament_field.h"
#include "similarity/similarity.h"

namespace snakepit {

// Each file of each student as one version, the oldest first. A bot's author is the student's ID,
// and its key is its place in the list. One that does not compile has no entrant. What is left out,
// or in doubt, is noted on standard error.
std::vector<similarity::Bot> class_bots(NamedBots named, const Choices& choices,
                                        const Ruleset& ruleset, const Compiler& compiler,
                                        std::size_t jobs, bool in_chinese);

inline const similarity::Bot& bot_at(std::span<const similarity::Bot> bots,
                                     const std::string& key) {
  return bots[std::stoul(key)];
}

}  // namespace snakepit
