#pragma once

#include <string>

#include "replay/replay.h"

namespace snakepit {

struct FilmView {
  Seat seat = 0;          // the snake that the viewer follows and debugs
  bool is_owner = false;  // whether that bot's logs and fault messages may be shown
};

// What a film would tell of one position beyond its snakes and food, to draw it alone.
Json scenery_json(const Position& position);

// Writes a match as the JSON Lines that the browser's viewer draws; docs/api.md describes them. The
// rules run here, so that the browser judges no move. The replay may grow between calls.
class FilmWriter {
 public:
  explicit FilmWriter(FilmView view) : view_(view) {}

  // The lines of up to `most_ticks` more ticks, or of as many as it takes to reach `enough_bytes`,
  // and then the last line if the match is complete.
  std::string write(const Replay& replay, bool is_complete, int most_ticks = kMaxTicks,
                    std::size_t enough_bytes = SIZE_MAX);
  bool has_ended() const { return has_ended_; }

 private:
  Json start_line(const Replay& replay) const;
  Json turn_json(const Replay& replay, const Answers& answers) const;
  Json deaths_json(const Replay& replay, const Answers& answers, const Position& next) const;
  // What differs from the frame before, which `next` then becomes.
  Json advance_to(const Replay& replay, Position next);
  Json input_changes(Dialect dialect);
  Json end_line(const Replay& replay) const;

  FilmView view_;
  std::unique_ptr<Wire> wire_;  // null before the first line
  Position position_;
  std::vector<std::vector<Cell>> layers_;
  std::string input_;
  Files files_;  // of the followed bot, for its memory
  bool has_ended_ = false;
};

}  // namespace snakepit
