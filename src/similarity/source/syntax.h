#pragma once

#include <string_view>
#include <vector>

#include "toolchain/language.h"

namespace snakepit::similarity {

// A node of tree-sitter's tree, under the grammar's own names.
struct Syntax {
  std::string_view type;
  std::string_view role;  // in its parent, such as "condition"
  std::string_view text;
  int line = 0;                    // where it starts, from 1
  std::vector<Syntax> children{};  // without punctuation that has no role

  // The first child in that role, or else a node with no type.
  const Syntax& operator[](std::string_view wanted) const;
  explicit operator bool() const { return !type.empty(); }
};

// Of C or C++, however wrong. It refers to `text`. What is nested too deeply is left out.
Syntax parse_syntax(std::string_view text, Language language);

}  // namespace snakepit::similarity
