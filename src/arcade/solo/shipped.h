#pragma once

#include <span>
#include <string_view>

// The files of data/, carried inside the program so that an installed copy needs none.
namespace snakepit::solo {

std::string_view word_list();

struct ShippedMap {
  std::string_view file_name;
  std::string_view text;
};

// sand_box.map is the first.
std::span<const ShippedMap> shipped_maps();

}  // namespace snakepit::solo
