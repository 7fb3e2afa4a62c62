#pragma once

#include <exception>
#include <string_view>

// What a server or a worker tells whoever runs it: a line for each event, on standard error.
namespace snakepit {

// They never wait. What a stalled reader has no room for is counted, and left out.
void log_event(std::string_view text);
void log_trouble(std::string_view text);
void log_failure(std::string_view doing, const std::exception& error);

}  // namespace snakepit
