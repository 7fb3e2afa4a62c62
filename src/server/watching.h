#pragma once

#include "server/route.h"

// A match's film, as far as it has been played or, over a WebSocket, as it is played.
namespace snakepit::server {

Response watch_match(const Call& call);
Response watch_demo(const Call& call);

}  // namespace snakepit::server
