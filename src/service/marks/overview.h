#pragma once

#include "service/common/host.h"

namespace snakepit::service {

// For staff: who has not started, who is stuck, and what goes wrong for most. It goes by each
// student's latest upload.
Json overview(Host& host, const Caller& caller);

}  // namespace snakepit::service
