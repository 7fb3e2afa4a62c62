#pragma once

#include <span>

#include "course/field.h"

namespace snakepit {

// What arguments name: folders, ZIPs, PATH[=ID] and @HOUSE[=ID].
struct NamedBots {
  HandIns hand_ins;
  std::vector<std::pair<const HouseBot*, std::optional<SnakeId>>> house;  // those with an ID first

  static NamedBots read(std::span<const std::string> arguments, const Ruleset& ruleset);
};

// The bots that a tournament's arguments name, built.
class TournamentField {
 public:
  TournamentField(std::span<const std::string> arguments, const ClassList& list,
                  const Choices& choices, const Ruleset& ruleset, Trust trust, std::size_t jobs);

  const Field& field() const { return field_; }
  // Null if all are house bots.
  const Sandbox* sandbox() const { return sandbox_ ? &*sandbox_ : nullptr; }

 private:
  std::optional<Sandbox> sandbox_;
  Field field_;
};

// Those of a class list, in its order. None without one.
std::vector<Student> read_students(const std::optional<std::string>& path);

// On standard error.
void note_doubts(std::span<const Rejection> rejected, std::span<const Doubt> doubts,
                 bool in_chinese);

// Each is FILE=ID or FILE=none.
Choices parse_choices(std::span<const std::string> words);

}  // namespace snakepit
