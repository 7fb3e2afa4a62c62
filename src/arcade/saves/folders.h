#pragma once

#include <filesystem>

namespace snakepit::saves {

// snakepit/ in XDG_DATA_HOME, or in ~/.local/share. It may not exist yet.
std::filesystem::path user_folder();

// data/maps of the checkout that this program was built in, or empty for an installed copy.
std::filesystem::path checkout_maps_folder();

}  // namespace snakepit::saves
