#pragma once

#include <functional>

#include "replay/replay.h"
#include "tui/viewer.h"

namespace snakepit {

// A replay for the terminal viewer. For a match under way, `play_on` adds a tick to the replay, or
// returns false when the match is over.
class ReplayFilm : public Film {
 public:
  explicit ReplayFilm(const Replay& replay, std::function<bool()> play_on = {})
      : replay_(replay), play_on_(std::move(play_on)), checkpoints_{replay.setup.start} {}

  std::string title() const override;
  std::string name(Seat seat) const override;
  std::optional<Frame> frame(int index) override;

 private:
  Position position_at(std::size_t index);

  const Replay& replay_;
  std::function<bool()> play_on_;
  std::vector<Position> checkpoints_;  // so that stepping back in a long game is quick
};

}  // namespace snakepit
