#include "service/checks/checks.h"

namespace snakepit::service {

Checks::Checks(Host& host, GameQueue& games) : host_(host), games_(games) {}

}  // namespace snakepit::service
