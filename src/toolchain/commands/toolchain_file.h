#pragma once

#include "toolchain/language.h"

namespace snakepit {

// Adds the languages that a TOML file describes. Throws an InputError with the file and the line.
void add_toolchains(std::string_view bytes, std::string_view file_name,
                    std::vector<Toolchain>& known);

}  // namespace snakepit
