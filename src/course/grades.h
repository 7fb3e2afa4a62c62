#pragma once

#include <string>
#include <vector>

#include "core/message.h"

namespace snakepit {

// A table from rank to grade, written as "3=A+, 20%=A, 60%=B, rest=C, absent=F". A rank takes the
// grade of the first entry that reaches it.
class Grades {
 public:
  Grades() = default;
  // Entries may also stand on lines of their own, with a space for "=". Throws InputError.
  static Grades parse(std::string_view text);

  bool empty() const { return steps_.empty(); }
  std::string of_rank(int rank, std::size_t bots) const;
  // The last rank of each grade but the lowest.
  std::vector<int> boundaries(std::size_t bots) const;
  // Throws InputError for an entry that gives a rating where a rank belongs.
  void check_ranks(std::size_t class_size) const;
  // Of entries that cannot do as they say, with so many graded and so many absent.
  std::vector<Message> warnings(std::size_t bots, std::size_t absent) const;
  const std::string& text() const { return text_; }
  // For a student with no bot.
  const std::string& of_absent() const { return absent_; }

 private:
  struct Step {
    double up_to = 0;
    bool is_percent = false;
    std::string grade;
    std::string entry;  // as it was written

    double last_rank(std::size_t bots) const;
  };

  void add(std::string_view entry);

  std::vector<Step> steps_;
  std::string absent_;
  std::string text_;
};

}  // namespace snakepit
