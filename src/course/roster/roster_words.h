#pragma once

#include "course/roster/roster_rows.h"

namespace snakepit {

// For text that was split at spaces, where a name or a class may be several words. A line that can
// be read in two ways has a problem. None if nothing looks like IDs.
std::optional<RosterRows> rows_in_words(const ReadSheet& sheet);

}  // namespace snakepit
