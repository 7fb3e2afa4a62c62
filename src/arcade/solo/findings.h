#pragma once

#include <string_view>
#include <utility>
#include <vector>

#include "core/message.h"

namespace snakepit::solo {

// In a map's text. Both count from 1, and columns count characters.
struct Place {
  int line = 1;
  int column = 1;

  std::pair<int, int> order() const { return {line, column}; }
};

struct Finding {
  Place place;
  Message message;

  // "sand_box.map:3:5: ..."
  std::string text(std::string_view file, bool in_chinese) const {
    return fmt::format("{}:{}:{}: {}", file, place.line, place.column, message.in(in_chinese));
  }
};

// Errors or notes. Past a number that nobody would read, they are only counted.
struct Findings {
  static constexpr std::size_t kMaxListed = 1000;

  std::vector<Finding> listed;
  std::size_t count = 0;

  template <typename... Arguments>
  void add(Place place, std::string_view english, std::string_view chinese,
           const Arguments&... arguments) {
    if (++count <= kMaxListed) listed.push_back({place, tr(english, chinese, arguments...)});
  }
};

}  // namespace snakepit::solo
