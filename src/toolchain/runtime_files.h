#pragma once

#include <string_view>

// The bot runtime, built with snakepit and carried inside it.
namespace snakepit {

std::string_view runtime_archive();
std::string_view runtime_end_archive();

}  // namespace snakepit
