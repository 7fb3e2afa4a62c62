#include "service/studies/studies.h"

namespace snakepit::service {

Studies::Studies(Host& host, GameQueue& games) : host_(host), games_(games) {}

}  // namespace snakepit::service
