#include "game/ruleset.h"

#include <fmt/format.h>

#include "core/error.h"
#include "core/text.h"

namespace snakepit {

const Ruleset* find_ruleset(std::string_view name) {
  const std::string wanted = ascii_lower(trim(name));
  for (const Ruleset* ruleset : all_rulesets()) {
    if (ruleset->name == wanted) return ruleset;
  }
  return nullptr;
}

Rules Rules::named(std::string_view name) {
  if (const Ruleset* ruleset = find_ruleset(name)) return {ruleset, ruleset->defaults};
  std::vector<std::string_view> names;
  for (const Ruleset* ruleset : all_rulesets()) names.push_back(ruleset->name);
  throw InputError(fmt::format("there is no ruleset {}; the rulesets are: {}", quote(name),
                               fmt::join(names, ", ")));
}

Rules Rules::standard() {
  return named(all_rulesets()[0]->name);
}

void Rules::set(std::string_view name, std::string_view value) {
  assign(settings, ruleset->settings, name, value);
}

void Rules::check_snake_count(std::size_t count) const {
  if (count < 1 || count > ruleset->max_snakes) {
    throw InputError(fmt::format("a {} match takes 1 to {} snakes, not {}", ruleset->name,
                                 ruleset->max_snakes, count));
  }
}

Position Rules::start(std::span<const SnakeId> ids, std::uint64_t seed) const {
  check_snake_count(ids.size());
  Position position;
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
