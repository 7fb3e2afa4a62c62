#pragma once

#include "api/route.h"

namespace snakepit::api {

// As a WebSocket, or else as far as it has been played.
Response film_response(const Call& call, service::Games::Viewing viewing);

}  // namespace snakepit::api
