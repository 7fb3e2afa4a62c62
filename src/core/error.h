#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace snakepit {

// A mistake in what the user gave us. Any other exception is a failure of the host or of ours.
class InputError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// Runs `read`, and puts `place` (a file, a line, a flag) in front of any InputError.
template <typename Read>
auto at_place(std::string_view place, Read&& read) -> decltype(read()) {
  try {
    return read();
  } catch (const InputError& error) {
    throw InputError(std::string(place) + ": " + error.what());
  }
}

}  // namespace snakepit
