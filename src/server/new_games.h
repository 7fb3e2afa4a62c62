#pragma once

#include "server/route.h"

// Turns a request into a plan, and queues it.
namespace snakepit::server {

Response start_game(const Call& call);
// Plays on from a tick of a finished match.
Response start_what_if(const Call& call);

}  // namespace snakepit::server
