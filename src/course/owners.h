#pragma once

#include <span>

#include "course/hand_ins.h"
#include "course/roster.h"

// Whose file is whose, as far as paths and the roster tell.
namespace snakepit {

struct ClassList {
  std::vector<Student> students{};
  std::vector<SnakeId> removed{};  // those whom the teacher has taken off it

  bool empty() const { return students.empty(); }
};

struct Owner {
  SnakeId id;
  std::string name;               // what stands beside the ID in the path
  std::vector<Message> doubts{};  // about how it was told
  std::size_t path_from = 0;      // where the folder or the file that names them begins in the path
};

// For each file. The outermost folder that names a student decides, and else the file's name. A
// folder that holds everything, or a whole class, names nobody.
std::vector<std::optional<Owner>> owners_of(std::span<const HandIn> files, const ClassList& list);

// Each run of exactly ten digits.
std::vector<SnakeId> ids_in(std::string_view text);

// Whether it could be a Unix time of our years, or a date with its hour.
bool looks_like_a_time(SnakeId id);

}  // namespace snakepit
