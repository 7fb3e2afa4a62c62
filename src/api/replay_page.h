#pragma once

#include <string>

#include "replay/film.h"

namespace snakepit::api {

// The viewer and one match as a single HTML file, which loads nothing.
std::string replay_page(const Replay& replay, FilmView view);

}  // namespace snakepit::api
