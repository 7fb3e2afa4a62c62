#include "game/ruleset.h"

#include <fmt/format.h>

#include <algorithm>

#include "core/error.h"
#include "core/text.h"

namespace snakepit {

const HouseBot& Ruleset::house_bot(std::string_view wanted) const {
  const std::string lower = ascii_lower(wanted);
  if (const HouseBot& bot = house_bot_like(lower); bot.name == lower) return bot;
  std::vector<std::string_view> names(house_bots.size());
  std::ranges::transform(house_bots, names.begin(), &HouseBot::name);
  throw InputError(tr("there is no house bot {}; the house bots are @{}",
                      "没有名为 {} 的内置程序；内置程序有 @{}", quote(wanted),
                      fmt::to_string(fmt::join(names, ", @"))));
}

const HouseBot& Ruleset::house_bot_like(std::string_view wanted) const {
  const auto found = std::ranges::find(house_bots, wanted, &HouseBot::name);
  return found == house_bots.end() ? house_bots.front() : *found;
}

const Ruleset* find_ruleset(std::string_view name) {
  const std::string wanted = ascii_lower(trim(name));
  for (const Ruleset* ruleset : all_rulesets()) {
    if (ruleset->name == wanted) return ruleset;
  }
  return nullptr;
}

Rules Rules::named(std::string_view name) {
  if (const Ruleset* ruleset = find_ruleset(name)) return {ruleset, ruleset->defaults()};
  std::vector<std::string_view> names;
  for (const Ruleset* ruleset : all_rulesets()) names.push_back(ruleset->name);
  throw InputError(tr("there is no ruleset {}; the rulesets are: {}",
                      "没有名为 {} 的规则；可用的规则有：{}", quote(name),
                      fmt::to_string(fmt::join(names, ", "))));
}

Rules Rules::standard() {
  return named(all_rulesets()[0]->name);
}

void Rules::set(std::string_view name, std::string_view value) {
  assign(settings, ruleset->settings, name, value);
}

void Rules::check_snake_count(std::size_t count) const {
  if (count < 1 || count > ruleset->max_snakes) {
    throw InputError(tr("a {} match takes 1 to {} snakes, not {}",
                        "一局 {} 比赛需要 1 到 {} 条蛇，而不是 {} 条", ruleset->name,
                        ruleset->max_snakes, count));
  }
}

Position Rules::empty_position() const {
  const BoardSize board = ruleset->board(settings);
  assert(board.rows <= kMaxBoardSide && board.columns <= kMaxBoardSide);
  return {.ruleset = ruleset, .food = Board<Food>(board), .snakes = {}};
}

Position Rules::start(std::span<const SnakeId> ids, std::uint64_t seed) const {
  check_snake_count(ids.size());
  Position position = empty_position();
  position.seed = seed;
  for (const SnakeId id : ids) position.snakes.emplace_back().id = id;
  ruleset->set_up(position, settings);
  return position;
}

void Rules::play_tick(Position& position, std::span<const std::optional<Move>> answers) const {
  assert(answers.size() == position.snakes.size() && answers.size() <= kMaxSeats);
  ++position.tick;
  Tick tick{position, settings, answers};
  for (const Stage stage : ruleset->stages) stage(tick);
}

}  // namespace snakepit
