#pragma once

#include "similarity/source/code.h"
#include "similarity/source/syntax.h"

namespace snakepit::similarity {

// From the tree of a whole file. It refers to the same text.
Code lower(const Syntax& file);

}  // namespace snakepit::similarity
