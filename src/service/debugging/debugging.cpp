#include "service/debugging/debugging.h"

namespace snakepit::service {

Debugging::Debugging(Host& host, GameQueue& games) : host_(host), games_(games) {}

}  // namespace snakepit::service
