#pragma once

#include "similarity/play/asking.h"

namespace snakepit::similarity {

// The replies of each variety of the bot that everyone thinks of first: "take the free step toward
// the nearest food". Two students can write one of them apart, and agree on every move.
std::vector<Replies> textbook_replies(std::span<const Question> questions);

}  // namespace snakepit::similarity
