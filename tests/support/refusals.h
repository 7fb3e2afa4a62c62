#pragma once

#include "core/refusal.h"
#include "http/request.h"
#include "support/support.h"

namespace snakepit {

// What it returns, or the status and the message of its refusal.
template <typename Action>
std::string outcome_of(Action action) {
  try {
    return action();
  } catch (const Refusal& refusal) {
    return fmt::format("{} {}", http::error_response(refusal, false).status, refusal.what());
  }
}

}  // namespace snakepit
