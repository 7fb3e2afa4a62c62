#pragma once

#include <cstdint>

#include "core/json.h"
#include "core/message.h"

namespace snakepit::service {

// The key "deadline", in Unix seconds or null.
std::optional<std::int64_t> deadline_in(const JsonField& body);

// {"en", "zh"}, for a message that is stored before its reader is known.
Json both_languages(const Message& message);

// For an int, a std::int64_t or a double.
template <typename Number>
Json or_null(std::optional<Number> number);

// A user's text for a label: trimmed, on one line, and refused past `max_bytes`. It may be missing.
std::string label_in(const JsonField& body, std::string_view key, std::size_t max_bytes);

// The same with its lines kept.
std::string prose_in(const JsonField& body, std::string_view key, std::size_t max_bytes);
bool flag_in(const JsonField& body, std::string_view key, bool otherwise = false);
std::optional<std::string> text_in(const JsonField& body, std::string_view key);

}  // namespace snakepit::service
