#pragma once

#include <string>
#include <string_view>

namespace snakepit::debugger {

// Takes GCC's unoptimised x86-64 assembly, and has the functions of the file `source_name` call
// the hook of runtime/hook.cpp wherever a line may begin.
std::string with_step_hooks(std::string_view assembly, std::string_view source_name);

}  // namespace snakepit::debugger
