#pragma once

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>

#include "core/message.h"

namespace snakepit {

// One that users are told of in their own language.
class Error : public std::runtime_error {
 public:
  explicit Error(Message message)
      : std::runtime_error(message.english),
        message_(std::make_shared<const Message>(std::move(message))) {}

  const Message& message() const { return *message_; }

 private:
  std::shared_ptr<const Message> message_;  // so that copying cannot throw
};

// A mistake in what the user gave us. Any other exception is a failure of the host or of ours.
class InputError : public Error {
 public:
  explicit InputError(Message message) : Error(std::move(message)) {}
};

inline Message message_of(const std::exception& error) {
  const auto* ours = dynamic_cast<const Error*>(&error);
  return ours != nullptr ? ours->message() : Message{error.what()};
}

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
