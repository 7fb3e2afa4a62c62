#pragma once

#include "similarity/source/code.h"

namespace snakepit::similarity {

// Where each variable gets its values. It refers to the code.
struct Definitions {
  struct Values {
    std::vector<const Node*> whole;  // assigned or passed to it
    std::vector<const Node*> parts;  // assigned to an element or a member
    bool has_unseen = false;         // as when it is read from the input
  };

  explicit Definitions(const Code& code);

  // Null unless it only ever has one.
  const Node* only_value(std::size_t variable) const;

  std::vector<Values> of_variable;
  std::vector<std::vector<const Node*>> of_function;  // what it returns
};

}  // namespace snakepit::similarity
