#pragma once

#include <fmt/core.h>

#include "core/files.h"

namespace snakepit::bench {

// A different bot for each number. `more` goes in front.
inline std::string student_bot(std::size_t number, std::string_view more = "") {
  return fmt::format("{}\n#define SIGHT {}\n#define GREED {}\n#define CAUTION {}\n{}", more,
                     40 - number / 40 % 50 * 7 % 37, 1 + number % 10 + number / 1480 * 10,
                     3 - number / 10 % 4, read_file(SOURCE_DIR "/bench/bots/student.c", kMegabyte));
}

}  // namespace snakepit::bench
