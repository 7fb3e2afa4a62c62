#pragma once

#include "match/player.h"
#include "runner/web_bot.h"

namespace snakepit {

std::unique_ptr<Player> make_web_player(std::shared_ptr<WebSession> session,
                                        const WebAddress& address, const Rules& rules);

// Throws unless a web bot answers, and says of itself what the ruleset asks. Others pass.
void require_greeting(const Entrant& bot, const Ruleset& ruleset);

// A UUID, by which a web bot tells its games apart.
std::string new_game_id();

}  // namespace snakepit
