#pragma once

#include "replay/replay.h"

namespace snakepit::coach {

// How the first seat and its opponents scored over whole games under one set of rules.
class Scorecard {
 public:
  static constexpr int kParts = 3;  // of a game

  // Means for a game. All but the merit are rounded, so that sentences and tables agree.
  struct Row {
    std::string name;
    double merit = 0;
    double points = 0;
    double ticks_alive = 0;
    std::array<double, kParts> points_by_part{};
    double pace = 0;  // points in 100 ticks alive
  };

  explicit Scorecard(Rules rules) : rules_(std::move(rules)) {}

  // Opponents of one name share a row.
  void add(const Replay& replay);

  // The first seat's, and then the others from the best down.
  std::vector<Row> rows() const;
  // Where the first seat fell behind the best of the others, and what to work on.
  std::vector<Message> findings() const;

 private:
  struct Sums {
    Row row;
    int seats = 0;
  };

  int last_tick_of(int part) const { return rules_.settings.ticks * (part + 1) / kParts; }
  Message widest_part(const Row& own, const Row& rival) const;

  Rules rules_;
  std::vector<Sums> sums_;
};

}  // namespace snakepit::coach
