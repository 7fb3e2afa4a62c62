#pragma once

#include "arcade/saves/records.h"
#include "arcade/solo/game.h"
#include "arcade/solo/map_file.h"
#include "tui/solo/ui.h"

// The screens that are only read.
namespace snakepit::tui {

std::string speed_name(const Ui& ui, solo::Speed speed);
// "Classic (fast)". The normal speed is not named.
std::string with_speed(const Ui& ui, const std::string& title, solo::Speed speed);

Lines logo();
Lines help_page(const Ui& ui);
Lines editor_help_page(const Ui& ui);
Lines scores_page(const Ui& ui, const saves::Records& records);
// `place` is this game's in `scores`, from 1, or 0.
Lines game_over_page(Ui& ui, const solo::Game& game, const std::vector<saves::Score>& scores,
                     std::size_t place, bool was_piloted);
Lines findings_page(const Ui& ui, const Line& title, const std::string& file,
                    const solo::Findings& findings);

}  // namespace snakepit::tui
