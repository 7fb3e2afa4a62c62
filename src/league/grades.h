#pragma once

#include <string>
#include <vector>

namespace snakepit::league {

// A table from rank to grade, written as "3=A+, 20%=A, 60%=B, rest=C, absent=F". A rank takes the
// grade of the first entry that reaches it.
class Grades {
 public:
  Grades() = default;
  // Entries may also stand on lines of their own, with a space for "=". Throws InputError.
  static Grades parse(std::string_view text);

  bool empty() const { return steps_.empty(); }
  std::string of_rank(int rank, std::size_t bots) const;
  // For a student with no bot.
  const std::string& of_absent() const { return absent_; }

 private:
  struct Step {
    double up_to = 0;
    bool is_percent = false;
    std::string grade;
  };

  void add(std::string_view entry);

  std::vector<Step> steps_;
  std::string absent_;
};

}  // namespace snakepit::league
