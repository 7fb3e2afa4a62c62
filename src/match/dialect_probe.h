#pragma once

#include "match/player.h"

namespace snakepit {

// Throws InputError unless web bots can play the ruleset.
void require_web_protocol(const std::string& bot, const Ruleset& ruleset);

// Finds which form of the ruleset's input a built bot reads, by seeing what it does with each. It
// leaves one whose source names its protocol. Returns whether it has decided anything. Throws
// InputError for a web bot that the ruleset has no protocol for.
bool fit_dialect(Entrant& bot, const Ruleset& ruleset, const Compiler& compiler);

// A warning, if a built bot seems to be written for another ruleset. Where the words of its source
// cannot tell, it is tried with the input of each. It follows the bot's name: "... looks written".
std::optional<Message> warning_of_other_game(const Entrant& bot, const Ruleset& ruleset,
                                             const Compiler& compiler);

}  // namespace snakepit
