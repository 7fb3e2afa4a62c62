#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

#include "core/message.h"

namespace snakepit {

// A mistake in what the user gave us. Any other exception is a failure of the host or of ours.
class InputError : public std::runtime_error {
 public:
  explicit InputError(Message message)
      : std::runtime_error(message.english),
        message_(std::make_shared<const Message>(std::move(message))) {}
  explicit InputError(const std::string& english) : InputError(Message{english}) {}

  const Message& message() const { return *message_; }

 private:
  std::shared_ptr<const Message> message_;  // so that copying cannot throw
};

// Runs `read`, and puts `place` (a file, a line, a flag) in front of any InputError.
template <typename Read>
auto at_place(std::string_view place, Read&& read) -> decltype(read()) {
  try {
    return read();
  } catch (const InputError& error) {
    throw InputError(tr("{}: {}", "{}：{}", place, error.message()));
  }
}

}  // namespace snakepit
