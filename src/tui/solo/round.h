#pragma once

#include "arcade/solo/game.h"
#include "arcade/solo/speed.h"
#include "tui/solo/ui.h"

namespace snakepit::tui {

struct RoundOptions {
  std::string title;
  int best = 0;
  bool has_wide_glyphs = false;
  bool shows_hints = true;
  bool is_stepwise = false;  // the snake moves only on a key
  solo::Speed speed = solo::Speed::normal;
};

struct RoundEnd {
  bool was_piloted = false;  // for one step at least
};

// Plays until the snake dies or the player quits.
RoundEnd play_round(Ui& ui, solo::Game& game, const RoundOptions& options);

// What killed the snake, as a sentence.
std::string fate_text(const Ui& ui, const solo::Game& game);
// "cat  n. 猫"
std::string word_text(Ui& ui, const solo::Word& word);

}  // namespace snakepit::tui
