#pragma once

#include <fmt/format.h>

#include "arcade/solo/game.h"
#include "arcade/solo/map_file.h"
#include "support/support.h"

namespace snakepit::solo {

// An empty grid of 5 by 8, whose commands start on line 8.
inline std::string small_map(std::string_view commands) {
  std::string text = "m 5 8\n";
  for (int row = 0; row < 5; ++row) text += "0 0 0 0 0 0 0 0 \n";
  return text + "f\n" + std::string(commands);
}

// Two cells at 2 1 and 2 0, heading right, with 2 hearts. It takes three lines.
inline const std::string kSmallSnake = "s 2 1 @ 2 0\ns 2 0 o -1 -1\nc 2 1 2 3\n";

inline std::vector<std::string> texts_of(const Findings& findings) {
  std::vector<std::string> texts;
  texts.reserve(findings.listed.size());
  for (const Finding& finding : findings.listed) texts.push_back(finding.text("", false).substr(1));
  return texts;
}

inline Map valid_map(std::string_view text) {
  const LoadedMap loaded = load_map(text);
  EXPECT_THAT(texts_of(loaded.errors), IsEmpty());
  return loaded.map;
}

inline void press(Game& game, std::string_view keys) {
  for (const char key : keys) {
    const std::size_t index = std::string_view("awds").find(key);
    if (!game.fate()) game.step(index < 4 ? std::optional(kHeadings[index]) : std::nullopt);
  }
}

// The keys that eat `letters` in order and nothing else, by a search over copies of the game.
inline std::string keys_to_eat(Game game, std::string_view letters) {
  std::string all;
  for (const char letter : letters) {
    std::deque<std::pair<Game, std::string>> waiting{{game, ""}};
    std::vector<bool> seen(game.size().area());
    for (bool found = false; !found; waiting.pop_front()) {
      for (const char key : std::string_view("awds")) {
        auto next = waiting.at(0);
        const Cell cell =
            game.size().next(next.first.body()[0], kHeadings[std::string_view("awds").find(key)]);
        const Sight sight = next.first.sights()(cell);
        found = sight == Sight{Thing::segment, static_cast<Glyph>(letter)};
        if (!found && (sight.thing != Thing::floor || seen[game.size().index_of(cell)])) continue;
        seen[game.size().index_of(cell)] = true;
        press(next.first, {&key, 1});
        next.second += key;
        waiting.push_back(next);
        if (found) break;
      }
    }
    game = waiting.back().first;
    all += waiting.back().second;
  }
  return all;
}

}  // namespace snakepit::solo
