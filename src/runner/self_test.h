#pragma once

#include <string>
#include <vector>

#include "toolchain/compiler.h"

namespace snakepit {

// Compiles and runs small bots. They try the sandbox on a file and a process of our own.
std::vector<Check> self_test(const Sandbox& sandbox, const Compiler& compiler);

}  // namespace snakepit
