#pragma once

#include <string>
#include <string_view>

#include "core/digest.h"

// Passwords, tokens and one-time codes, by libsodium.
namespace snakepit::service {

// Argon2id. These two take tens of milliseconds on purpose.
std::string hash_password(std::string_view password);
bool password_matches(const std::string& hash, std::string_view password);

// Only its digest is stored, so that a copy of the database logs nobody in.
std::string new_token();

// Such as "7KQ4-M2XP-9RTC": short enough to type, and with no letters that look alike.
std::string new_code();
// Letter case, spaces and dashes do not matter. An empty `code` matches nothing.
bool code_matches(std::string_view code, std::string_view typed);

}  // namespace snakepit::service
