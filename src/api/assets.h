#pragma once

#include <string>
#include <string_view>

#include "core/digest.h"

// The files that web/ builds, carried inside the program.
namespace snakepit::api {

struct Asset {
  std::string_view name;
  std::string_view type;
  std::string_view bytes;
  std::string_view gzipped;
  std::string tag = "W/\"" + digest(gzipped) + "\"";  // its ETag
};

// Null if there is none such.
const Asset* find_asset(std::string_view name);

// Pages that need no server, each with a mark where its data goes.
std::string_view replay_template();
std::string_view final_template();

}  // namespace snakepit::api
