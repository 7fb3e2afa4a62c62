#pragma once

#include <string>
#include <string_view>

namespace snakepit {

// BLAKE2b of 24 bytes, in hexadecimal. Stored logins and tournament journals depend on it.
std::string digest(std::string_view bytes);

// In hexadecimal, as sha256sum and Windows' certutil give it.
std::string sha256(std::string_view bytes);

}  // namespace snakepit
