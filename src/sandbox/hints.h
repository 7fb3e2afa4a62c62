#pragma once

#include <string_view>
#include <vector>

#include "sandbox/source.h"

namespace snakepit {

// Plain advice on a compile error that first-year students often meet.
struct Hint {
  std::string_view english;
  std::string_view chinese;
};

extern const Hint kTooBigHint;

// `output` is what the compiler said of `source_text`.
std::vector<Hint> hints_for(Language language, std::string_view source_text,
                            std::string_view output);

}  // namespace snakepit
