#include "api/replay_page.h"

#include "api/assets.h"
#include "core/text.h"

namespace snakepit::api {

namespace {

// In JSON a "<" stands only inside strings, and with none left no log can end the element.
std::string page_holding(std::string_view page, std::string_view json) {
  return replace_all(page, "{{data}}", replace_all(json, "<", "\\u003c"));
}

}  // namespace

std::string replay_page(const Replay& replay, FilmView view) {
  return page_holding(replay_template(), FilmWriter(view).write(replay, true));
}

std::string final_page(std::string_view record) {
  return page_holding(final_template(), record);
}

}  // namespace snakepit::api
