#include "rulesets/zone2025/sight.h"

#include "rulesets/zone2025/parts.h"

namespace snakepit::zone2025 {
namespace {

Area read_area(NumberReader& numbers) {
  return {numbers.next(), numbers.next(), numbers.next(), numbers.next()};
}

Sight::Snake read_snake(NumberReader& numbers) {
  Sight::Snake snake;
  snake.id = SnakeId(numbers.wide());
  snake.body.resize(static_cast<std::size_t>(numbers.next()));
  snake.score = numbers.next();
  snake.heading = static_cast<Heading>(numbers.next());
  snake.cooldown = numbers.next();
  snake.shield = numbers.next();
  for (Cell& cell : snake.body) cell = numbers.cell();
  return snake;
}

void view_food(const Sight& sight, View& view) {
  show_items(sight.food, view.food);
  for (const Item& item : sight.food)
    view.spoils[item.cell] = static_cast<std::int16_t>(item.life + 1);
}

void view_snake(const Sight& sight, const Sight::Snake& snake, bool is_own, View& view) {
  const int length = static_cast<int>(snake.body.size());
  const View::Head head{snake.head(), snake.heading, snake.shield, length};
  if (is_own) {
    view.self = head;
    view.can_shield = sight.can_shield(snake);
  } else {
    view.rivals.push_back(head);
  }
  int clears = std::min(length + 2, 1000);  // a tick to spare, for growth
  for (const Cell cell : snake.body) {
    (is_own ? view.own : view.deadly)[cell] = true;
    if (!is_own) view.clears[cell] = std::max(view.clears[cell], static_cast<std::int16_t>(clears));
    --clears;
  }
}

void view_zone(const Sight& sight, View& view) {
  constexpr int kTicksForeseen = 60;
  for (const ZoneStep& step : kZoneSteps) {
    const int ahead = std::max(step.tick - sight.tick, 0) + 1;
    if (step.tick == 0 || ahead > kTicksForeseen) continue;
    for (const Cell cell : kBoard) {
      if (view.closes[cell] == 0 && !step.area.contains(cell))
        view.closes[cell] = static_cast<std::int16_t>(ahead);
    }
  }
}

// A key and the chest that it opens are large beans.
void view_chest(const Sight& sight, const Chest& chest, bool has_key, View& view) {
  const int worth = std::clamp(chest.worth, 2, 99);
  if (has_key) {
    view.food[chest.cell] = bean(worth);
    return;
  }
  view.fatal[chest.cell] = true;
  for (const Cell key : sight.keys) {
    view.food[key] = bean(worth * 2 / 3);
    view.spoils[key] = 0;
  }
}

}  // namespace

const Sight::Snake* Sight::find(SnakeId id) const {
  const auto found = std::ranges::find(snakes, id, &Snake::id);
  return found == snakes.end() ? nullptr : &*found;
}

Sight read_sight(std::string_view input, const Settings& settings) {
  NumberReader numbers(input);
  Sight sight;
  sight.ticks_left = numbers.next();
  sight.tick = settings.ticks - sight.ticks_left;
  for (int count = numbers.next(); count > 0; --count) {
    const Item item{numbers.cell(), numbers.next(), numbers.next()};
    if (item.value != kKeyItem && item.value != kChestItem) sight.food.push_back(item);
  }
  for (int count = numbers.next(); count > 0; --count) sight.snakes.push_back(read_snake(numbers));
  if (numbers.next() != 0) sight.chest = Chest{numbers.cell(), numbers.next()};
  for (int count = numbers.next(); count > 0; --count) {
    const Cell cell = numbers.cell();
    const SnakeId holder(numbers.wide());
    const int left = numbers.next();
    if (holder.number() < 0) sight.keys.push_back(cell);
    for (Sight::Snake& snake : sight.snakes) {
      if (snake.id == holder) snake.key_ticks = left - kExtraKeyTicks;
    }
  }
  sight.zone = read_area(numbers);
  sight.next = {numbers.next(), read_area(numbers)};
  sight.final = {numbers.next(), read_area(numbers)};
  return sight;
}

View read_view(std::string_view input, SnakeId reader, const Settings& settings) {
  const Sight sight = read_sight(input, settings);
  View view(kBoard);
  view.shield_lasts = kShieldTicks + 1;
  view.shield_price = kShieldPrice;
  view_food(sight, view);
  view_zone(sight, view);
  const Sight::Snake* own = sight.find(reader);
  for (const Sight::Snake& snake : sight.snakes) view_snake(sight, snake, &snake == own, view);
  if (sight.chest) view_chest(sight, *sight.chest, own != nullptr && own->key_ticks > 0, view);
  return view;
}

}  // namespace snakepit::zone2025
