#include "cli/bot_argument.h"

#include <filesystem>

#include "core/error.h"

namespace snakepit {

BotArgument BotArgument::parse(const std::string& argument) {
  std::error_code ignored;
  const std::size_t equals = argument.rfind('=');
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
