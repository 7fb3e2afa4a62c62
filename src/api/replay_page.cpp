#include "api/replay_page.h"

#include "api/assets.h"
#include "core/text.h"

namespace snakepit::api {

std::string replay_page(const Replay& replay, FilmView view) {
  // In JSON a "<" stands only inside strings, and with none left no log can end the element.
  const std::string film = replace_all(FilmWriter(view).write(replay, true), "<", "\\u003c");
  return replace_all(replay_template(), "{{film}}", film);
}

std::string final_page(std::string_view record) {
  const std::string page =
      replace_all(replay_template(), "<title>snakepit replay<", "<title>snakepit final<");
  return replace_all(
      page, R"(type="application/jsonl" id="film">{{film}})",
      R"(type="application/json" id="final">)" + replace_all(record, "<", "\\u003c"));
}

}  // namespace snakepit::api
