#include "api/route.h"

namespace snakepit::api {

std::span<const Route> study_routes() {
  return {};
}

}  // namespace snakepit::api
