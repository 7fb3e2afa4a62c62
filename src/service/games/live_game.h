#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>

#include "replay/film.h"

namespace snakepit::service {

// A match as its watchers see it, while another thread plays it or after it has ended.
class LiveGame {
 public:
  // For the thread that plays.
  // A retake need not go on from what was shown, so its watchers start again.
  void show(const Replay& so_far, bool is_retake = false);
  void append(const TickRecord& record);
  void complete(Replay whole);
  void fail(const std::string& cause);
  // None if it was asked to stop, or nobody has moved for `patience`.
  std::optional<Move> await_move(std::chrono::seconds patience);
  bool should_stop() const;

  // For whoever may control it. A move counts only if it answers the newest position.
  void steer(int tick, Move move);
  void stop();

  // For watchers.
  bool has_begun() const;
  struct Lines {
    std::string text;
    bool are_last = false;
  };
  struct Watcher {
    FilmView view;
    FilmWriter writer{view};
    int take = 0;
  };
  // The next few lines of a film. If there are none yet, `wake` is called when there may be.
  Lines film(Watcher& watcher, std::function<void()> wake = {});

 private:
  template <typename Change>
  void publish(Change change);

  mutable std::mutex mutex_;
  std::optional<Replay> replay_;
  int take_ = 0;
  bool is_complete_ = false;
  std::optional<std::string> failure_;
  std::vector<std::function<void()>> waiting_;

  std::condition_variable steered_;
  std::optional<Move> move_;
  bool should_stop_ = false;
};

}  // namespace snakepit::service
