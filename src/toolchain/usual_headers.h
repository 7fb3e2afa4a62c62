#pragma once

#include <string>
#include <string_view>

namespace snakepit {

// The largest of a few sets of headers that a C++ source includes whole before it has any code or
// macro, as #include lines. Reading those first and precompiled changes nothing in its meaning.
// Empty if there is none.
std::string usual_headers_of(std::string_view source_text);

}  // namespace snakepit
