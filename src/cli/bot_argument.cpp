#include "cli/bot_argument.h"

#include <filesystem>

#include "core/error.h"
#include "toolchain/web_address.h"

namespace snakepit {

BotArgument BotArgument::parse(const std::string& argument) {
  std::error_code ignored;
  const std::size_t equals = argument.rfind('=');
  if (is_web_address(argument)) {
    // In "?key=2019101404" the digits are the query's.
    const std::string name = argument.substr(0, equals);
    const std::size_t key = name.find_last_of("?&");
    const bool ends_in_key = key != std::string::npos && name.find('=', key) == std::string::npos;
    const std::optional<SnakeId> id = SnakeId::find_in(argument.substr(equals + 1));
    if (id && !ends_in_key && argument == name + "=" + id->text()) return {name, id};
    return {argument, std::nullopt};
  }
  const bool gives_id = equals != std::string::npos &&
                        argument.find('/', equals) == std::string::npos &&
                        !std::filesystem::exists(argument, ignored);
  if (gives_id) {
    return {argument.substr(0, equals),
            at_place(argument, [&] { return SnakeId::parse(argument.substr(equals + 1)); })};
  }
  return {argument, SnakeId::find_in(std::filesystem::path(argument).filename().string())};
}

}  // namespace snakepit
