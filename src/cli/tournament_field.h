#pragma once

#include <span>

#include "league/field.h"

namespace snakepit {

// The bots that a tournament's arguments name: folders, ZIPs, PATH[=ID] and @HOUSE[=ID].
class TournamentField {
 public:
  TournamentField(std::span<const std::string> arguments, const league::ClassList& list,
                  const league::Choices& choices, const Ruleset& ruleset, Trust trust,
                  std::size_t jobs);

  const league::Field& field() const { return field_; }
  // Null if all are house bots.
  const Sandbox* sandbox() const { return sandbox_ ? &*sandbox_ : nullptr; }

 private:
  std::optional<Sandbox> sandbox_;
  league::Field field_;
};

// Each is FILE=ID or FILE=none.
league::Choices parse_choices(std::span<const std::string> words);

}  // namespace snakepit
