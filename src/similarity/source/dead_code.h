#pragma once

#include "similarity/source/code.h"

namespace snakepit::similarity {

// Removes what cannot change the bot's answer: functions that nothing calls, values that nothing
// reads, and debugging output. Where it cannot tell, the code stays.
void remove_dead_code(Code& code);

}  // namespace snakepit::similarity
