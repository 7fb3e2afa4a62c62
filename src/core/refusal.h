#pragma once

#include <cstdint>

#include "core/error.h"

namespace snakepit {

enum class Reason : std::uint8_t {
  invalid,
  not_logged_in,
  forbidden,
  not_found,
  conflict,
  gone,
  too_large,
  too_often,
};

// Something that a user asked for and cannot have, with what is wrong and what to do.
class Refusal : public Error {
 public:
  Refusal(Reason reason, Message message, int retry_seconds = 0)
      : Error(std::move(message)), reason_(reason), retry_seconds_(retry_seconds) {}

  Reason reason() const { return reason_; }
  int retry_seconds() const { return retry_seconds_; }

 private:
  Reason reason_;
  int retry_seconds_;
};

[[noreturn]] inline void throw_not_found(const Message& what) {
  throw Refusal(Reason::not_found, tr("there is no {}", "找不到{}", what));
}

}  // namespace snakepit
