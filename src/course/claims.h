#pragma once

#include <map>

#include "course/owners.h"

// Which of each student's files is to play, and what a teacher should look at first.
namespace snakepit {

inline constexpr std::size_t kMaxContestants = 5000;

// The teacher's word on a file, by its path: the ID that it plays for, or none to leave it out.
using Choices = std::map<std::string, std::optional<SnakeId>>;

// {"path": "ID" or null}. Reading throws InputError.
Json choices_json(const Choices& choices);
Choices read_choices(const JsonField& root);
// Throws InputError if one names no file, or two the same student.
void check_choices(const Choices& choices, std::span<const std::string> paths);

struct Claim {
  struct File {
    HandIn hand_in;
    std::vector<Message> doubts{};  // should it play
  };

  SnakeId id;
  std::string name{};
  std::vector<File> files{};  // the best first
  // Of so many, the first that compiles plays. No other takes the place of one that does not.
  std::size_t eligible = 0;
  bool is_chosen = false;  // by the teacher
};

// It is about one student, or else about all.
struct Doubt {
  std::optional<SnakeId> id;
  Message text;
};

struct Claims {
  std::vector<Claim> by_id;
  std::vector<Rejection> rejected;
  std::vector<Doubt> doubts;
};

// A file with no owner gets an ID made up if it was named or none has an owner, and else is
// rejected. Throws InputError if a choice names no file, or there are too many students.
Claims claims_on(HandIns hand_ins, const ClassList& list, const Choices& choices);

}  // namespace snakepit
