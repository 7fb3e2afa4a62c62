#include "api/route.h"

namespace snakepit::api {

std::span<const Route> check_routes() {
  return {};
}

}  // namespace snakepit::api
