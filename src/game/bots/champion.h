#pragma once

#include "game/bots/view.h"

namespace snakepit {

// The strongest house bot. Its work is fixed and it draws no lots, so one input has one answer.
Move play_champion(const View& view, const View::Head& self, Random& random);

}  // namespace snakepit
