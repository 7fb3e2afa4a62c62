#pragma once

#include <cstdint>

#include "arcade/autopilot/strategy.h"
#include "tui/solo/ui.h"

// The screen on which the autopilot is watched.
namespace snakepit::tui {

struct CockpitOptions {
  autopilot::Size size;
  const autopilot::NamedStrategy* strategy;
  std::uint64_t seed;
  std::uint64_t most_steps;
};

void watch_autopilot(Ui& ui, const CockpitOptions& options);
// Takes the terminal for itself.
void watch_autopilot(const CockpitOptions& options, bool wants_chinese);

}  // namespace snakepit::tui
