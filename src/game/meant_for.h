#pragma once

#include "game/ruleset.h"

namespace snakepit {

// A warning, if the words in a bot's source show that it was written for another ruleset. It
// follows the bot's name: "... looks written for".
std::optional<Message> warning_of_other_ruleset(std::string_view source_bytes,
                                                const Ruleset& entered);

}  // namespace snakepit
