#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "core/message.h"
#include "toolchain/source.h"

namespace snakepit {

struct Hint {
  std::optional<int> line;
  Message message;
};

extern const Message kTooBigHint;

// Plain advice on the compile errors that first-year students often meet, for the first error
// first. `output` is what the compiler said of `source_text`.
std::vector<Hint> hints_for(Language language, std::string_view source_text,
                            std::string_view output);

}  // namespace snakepit
