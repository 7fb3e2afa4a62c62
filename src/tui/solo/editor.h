#pragma once

#include <filesystem>

#include "arcade/solo/map.h"
#include "arcade/solo/speed.h"
#include "tui/solo/ui.h"

namespace snakepit::tui {

// Edits `map` until the user leaves. `path` may be empty or not exist yet. A name that they type is
// a file in `folder`. They try the map at `speed`.
void edit_map(Ui& ui, solo::Map map, const std::filesystem::path& path,
              const std::filesystem::path& folder, solo::Speed speed);

}  // namespace snakepit::tui
