#pragma once

#include <string>
#include <string_view>

namespace snakepit {

struct JavaNames {
  std::string file = "Main.java";   // that the compiler insists on
  std::string main_class = "Main";  // with its package
};

JavaNames java_names_in(std::string_view source_text);

}  // namespace snakepit
