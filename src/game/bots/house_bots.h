#pragma once

#include "game/bots/champion.h"
#include "game/bots/view.h"
#include "game/ruleset.h"

namespace snakepit {

Move play_random(const View& view, const View::Head& self, Random& random);
Move play_cautious(const View& view, const View::Head& self, Random& random);
Move play_greedy(const View& view, const View::Head& self, Random& random);
Move play_hunter(const View& view, const View::Head& self, Random& random);

template <Move (*Choose)(const View&, const View::Head&, Random&)>
Move by_view(const Rules& rules, std::string_view input, SnakeId own, Random random) {
  const View view = rules.ruleset->read_input(input, own, rules.settings);
  return view.self ? Choose(view, *view.self, random) : play_random(view, {}, random);
}

// House bots for any game of feeding whose input a `View` can hold.
inline constexpr std::array<HouseBot, 5> kFeedingBots{{
    {"random", "any heading, safe or not", by_view<play_random>},
    {"cautious", "wanders, away from walls and other heads", by_view<play_cautious>},
    {"greedy", "takes the shortest safe way to the best food", by_view<play_greedy>},
    {"hunter", "feeds, and cuts across the way of other snakes", by_view<play_hunter>},
    {"champion", "plans a tour of the food around where the others will go",
     by_view<play_champion>},
}};

}  // namespace snakepit
