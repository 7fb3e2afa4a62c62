#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace snakepit {

// What makes a C or C++ build one for looking into the bot. No such build is ever graded.
struct Instruments {
  std::vector<std::string> flags{};  // they follow the usual ones, and so overrule them
  std::string_view runtime{};        // an archive that is linked in whole
  // Changes the compiler's assembly before it is assembled. The cache knows it only by `runtime`.
  std::function<std::string(std::string_view)> rewrite{};
};

}  // namespace snakepit
