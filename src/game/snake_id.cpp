#include "game/snake_id.h"

#include <fmt/core.h>

#include <algorithm>

#include "core/error.h"
#include "core/text.h"

namespace snakepit {
namespace {

constexpr std::size_t kLength = 10;
constexpr std::string_view kDigits = "0123456789";

}  // namespace

SnakeId SnakeId::parse(std::string_view text) {
  const std::optional<SnakeId> id = text.size() == kLength ? find_in(text) : std::nullopt;
  if (!id) {
    throw InputError(tr("{} is not an ID: an ID has ten digits, like 2019101404",
                        "{} 不是学号：学号是十位数字，例如 2019101404", quote(text)));
  }
  return *id;
}

std::optional<SnakeId> SnakeId::find_in(std::string_view text) {
  std::size_t start = text.find_first_of(kDigits);
  while (start != std::string_view::npos) {
    const std::size_t end = std::min(text.find_first_not_of(kDigits, start), text.size());
    if (end - start == kLength)
      return SnakeId(std::stoll(std::string(text.substr(start, kLength))));
    start = text.find_first_of(kDigits, end);
  }
  return std::nullopt;
}

std::string SnakeId::text() const {
  return fmt::format("{:010}", number_);
}

}  // namespace snakepit
