#include "api/route.h"

namespace snakepit::api {

std::span<const Route> debug_routes() {
  return {};
}

}  // namespace snakepit::api
