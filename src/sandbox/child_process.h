#pragma once

#include <chrono>
#include <functional>
#include <string>
#include <string_view>

namespace snakepit {

// Runs `convert` in a child process with limits, for a library that may crash, loop or swell on a
// damaged file. It gets the path of a file with `bytes`. If it fails in any way, its result is
// empty or cut short.
std::string convert_in_child(std::string_view bytes, std::chrono::seconds cpu,
                             const std::function<std::string(const char* path)>& convert);

}  // namespace snakepit
