#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "match/player.h"
#include "toolchain/source.h"

namespace snakepit {

// The bots that a command line names, built and ready to play.
class Lineup {
 public:
  // Each of `arguments` is PATH[=ID] or @HOUSE[=ID]. A bot that brings no ID takes the one at its
  // place in `seated`, if that is not empty, and else one that is made up and reported.
  Lineup(std::span<const std::string> arguments, const Ruleset& ruleset,
         std::span<const SnakeId> seated, Trust trust, std::size_t jobs);

  std::span<const Entrant> entrants() const { return entrants_; }
  std::vector<SnakeId> ids() const { return ids_of(entrants_); }
  // Null if all are house bots, which can play on a host that has no sandbox.
  const Sandbox* sandbox() const { return sandbox_ ? &*sandbox_ : nullptr; }

 private:
  void build_programs(std::span<const Source> sources, Trust trust, std::size_t jobs);

  std::optional<Sandbox> sandbox_;
  std::vector<Entrant> entrants_;
};

}  // namespace snakepit
