#include <fmt/core.h>

#include <memory>

#include "cli/command.h"
#include "cli/console.h"
#include "cli/solo_report.h"
#include "core/error.h"
#include "core/text.h"
#include "tui/screen.h"
#include "tui/solo/arcade.h"

namespace snakepit {
namespace map_command {

constexpr const char* kExamples = R"(Examples:
  snakepit map check my.map         list every error, with line and column, and draw it
  snakepit map check my.map --json
  snakepit map edit my.map          open it in the editor, or start a new one)";

struct Options {
  std::string action;
  std::string file;
  bool json = false;
};

Status check(const Options& options) {
  const solo::LoadedMap loaded = load_and_report({options.file, ""});
  const solo::Map& map = loaded.map;
  if (options.json) {
    console::emit(map_json(loaded, options.file) + "\n");
  } else if (!map.tiles.empty()) {
    console::say(solo::picture_of(map.size, solo::sights_of(map)));
    console::say(tr("{}: {} by {}; portals {}, items {}, entities {}; errors {}",
                    "{}：{} 行 {} 列；传送门 {}，物品 {}，实体 {}；错误 {}", options.file,
                    map.size.rows, map.size.columns, map.portals.size(), map.items.size(),
                    map.entities.size(), loaded.errors.count)
                     .in(console::user_reads_chinese()));
  }
  return loaded.errors.count == 0 ? Status::done : Status::bad_input;
}

Status run(const Options& options) {
  if (options.action == "check") return check(options);
  if (options.action != "edit") {
    throw InputError(tr("the actions are check and edit, not {}", "操作有 check 和 edit，没有 {}",
                        quote(options.action)));
  }
  if (options.json)
    throw InputError(Message{"--json goes with check", "--json 只能与 check 一起使用"});
  Screen::require_terminal("the editor", "a map is also plain text, for any editor");
  std::error_code ignored;
  const bool is_new = !std::filesystem::exists(options.file, ignored);
  if (!is_new && load_and_report({options.file, ""}).errors.count > 0) return Status::bad_input;
  tui::run_editor({.map = options.file, .wants_chinese = console::user_reads_chinese()});
  return Status::done;
}

}  // namespace map_command

void add_map_command(CLI::App& parent) {
  using namespace map_command;
  Command command(parent, "map", "Check or edit a map for the terminal game", kExamples);
  const auto options = std::make_shared<Options>();
  command.argument("ACTION", options->action, "check or edit");
  command.argument("FILE", options->file, "A .map file");
  command.flag("--json", options->json, "With check, print the map as JSON");
  command.on_run([options] { return run(*options); });
}

}  // namespace snakepit
