#pragma once

#include <string>

#include "replay/film.h"

namespace snakepit::api {

// The viewer and one match as a single HTML file, which loads nothing.
std::string replay_page(const Replay& replay, FilmView view);

// The same for the stage and a whole final, of which `record` is the JSON.
std::string final_page(std::string_view record);

}  // namespace snakepit::api
