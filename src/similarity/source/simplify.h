#pragma once

#include "similarity/source/code.h"

namespace snakepit::similarity {

// Works out constants, drops the branches that they rule out, and writes in one way what can be
// said in several. Conditions lose their sense: `a < b`, `b > a` and `!(a >= b)` are all one, and
// so is `a >= b`, since swapping two branches is the cheapest of disguises.
void simplify(Code& code);

}  // namespace snakepit::similarity
