#pragma once

#include <cstdint>
#include <span>
#include <stop_token>

#include "match/player.h"
#include "similarity/play/questions.h"

namespace snakepit::similarity {

// One for each question. None: the bot faulted, left it to chance, or was too slow to be asked.
using Replies = std::vector<std::optional<Move>>;

// Asks a bot under its own ID. `luck` sets its clock, and so its random numbers: with the same,
// two bots that roll dice would seem to agree.
Replies ask(const Entrant& bot, std::span<const Question> questions, const Rules& rules,
            const Sandbox* sandbox, std::uint64_t luck, const std::stop_token& stop);

}  // namespace snakepit::similarity
