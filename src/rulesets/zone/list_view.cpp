// What a house bot makes of the list.

#include <algorithm>

#include "game/bots/view.h"
#include "game/list_wire.h"
#include "rulesets/zone/parts.h"

namespace snakepit::zone {
namespace {

constexpr int kTicksForeseen = 60;

// Returns the keys on the ground.
std::vector<Cell> read_items(NumberReader& numbers, View& view) {
  std::vector<Cell> keys;
  for (int count = numbers.next(); count > 0; --count) {
    const Cell cell = numbers.cell();
    const int value = numbers.next();
    view.spoils[cell] = static_cast<std::int16_t>(numbers.next() + 1);
    if (value == kKeyItem) keys.push_back(cell);
    if (value > 0 || value == kGrowthItem || value == kTrapItem) {
      view.food[cell] = value > 0 ? bean(value) : value == kTrapItem ? Food::trap : Food::growth;
    }
  }
  return keys;
}

void read_snakes(NumberReader& numbers, SnakeId reader, View& view) {
  for (int count = numbers.next(); count > 0; --count) {
    const bool is_own = numbers.wide() == reader.number();
    const int length = numbers.next();
    const int score = numbers.next();
    const auto heading = static_cast<Heading>(numbers.next());
    const int cooldown = numbers.next();
    View::Head head{{}, heading, numbers.next(), length};
    numbers.skip_rest_of_line();  // has_key may be missing, and the keys tell it too
    for (int index = 0; index < length; ++index) {
      const Cell cell = numbers.cell();
      if (index == 0) head.cell = cell;
      (is_own ? view.own : view.deadly)[cell] = true;
      // A tick to spare, for growth.
      if (!is_own)
        view.clears[cell] = std::max(view.clears[cell],
                                     static_cast<std::int16_t>(std::min(length - index + 2, 1000)));
    }
    if (is_own) {
      view.self = head;
      view.can_shield = cooldown == 0 && score >= view.shield_price;
    } else {
      view.rivals.push_back(head);
    }
  }
}

// The shrinking is the same in every game, so the tick tells all of it.
void foresee_zone(int tick, const Options& options, View& view) {
  Area before;
  for (std::int16_t ahead = 1; ahead <= kTicksForeseen; ++ahead) {
    const Area area = zone_at(tick + ahead, options);
    if (area == std::exchange(before, area)) continue;
    for (const Cell cell : kBoard) {
      if (view.closes[cell] == 0 && !area.contains(cell)) view.closes[cell] = ahead;
    }
  }
}

}  // namespace

View read_list(std::string_view input, SnakeId reader, const Settings& settings) {
  const Options& options = options_of(settings);
  View view(kBoard);
  view.shield_lasts = options.shield_ticks;
  view.shield_price = options.shield_price;
  NumberReader numbers(input);
  foresee_zone(settings.ticks - numbers.next(), options, view);
  const std::vector<Cell> keys = read_items(numbers, view);
  read_snakes(numbers, reader, view);
  if (numbers.next() == 0) return view;
  // To a bot that just feeds, a key and the chest that it opens are large beans.
  const Cell chest = numbers.cell();
  const int worth = std::min(numbers.next(), 99);
  bool has_key = false;
  for (int count = numbers.next(); count > 0; --count) {
    numbers.cell();
    has_key = numbers.wide() == reader.number() || has_key;
    numbers.next();
  }
  if (has_key) {
    view.food[chest] = bean(worth);
    return view;
  }
  view.fatal[chest] = true;
  for (const Cell key : keys) view.food[key] = bean(std::max(worth * 2 / 3, 1));
  return view;
}

}  // namespace snakepit::zone
