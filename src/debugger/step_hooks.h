#pragma once

#include <string>
#include <string_view>

namespace snakepit::debugger {

// Takes GCC's unoptimised x86-64 assembly, and puts a hook that counts steps wherever a line of the
// file `source_name` may begin. It needs the runtime of this folder.
std::string with_step_hooks(std::string_view assembly, std::string_view source_name);

}  // namespace snakepit::debugger
