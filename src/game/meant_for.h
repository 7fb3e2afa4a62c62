#pragma once

#include "game/ruleset.h"

namespace snakepit {

// The other ruleset that the words in a bot's source point to, or null.
const Ruleset* ruleset_meant_by(std::string_view source_bytes, const Ruleset& entered);

// It follows the bot's name: "... looks written for".
Message looks_written_for(const Ruleset& other, const Ruleset& entered);

// The two together.
std::optional<Message> warning_of_other_ruleset(std::string_view source_bytes,
                                                const Ruleset& entered);

}  // namespace snakepit
