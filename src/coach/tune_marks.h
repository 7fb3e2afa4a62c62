#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/message.h"

// Numbers in a C or C++ source that a comment marks for tuning: `#define FEAR 3 // tune 0..10`.
namespace snakepit::coach {

inline constexpr std::size_t kMaxTunedConstants = 8;

struct Constant {
  std::string name;  // empty where the line shows none
  int line = 0;
  std::size_t offset = 0;  // of `written` in the text
  std::string written;     // with its sign and suffix
  double value = 0;
  // The values to try are `least` to `most`, in steps of one in the last of `decimals`.
  std::int64_t least = 0;
  std::int64_t most = 0;
  int decimals = 0;
  std::string suffix{};

  double value_at(std::int64_t step) const;
  // As C. Its own value stays as it was written.
  std::string spelling_of(double other) const;
};

struct WrongMark {
  int line = 0;
  Message message;
};

struct TuneMarks {
  std::vector<Constant> constants;
  std::vector<WrongMark> mistakes;
};

// `text` is as `decode_text` gives it.
TuneMarks read_tune_marks(std::string_view text);

// With a value for each of its constants, and all else as it was.
std::string with_values(std::string_view text, std::span<const Constant> constants,
                        std::span<const double> values);

}  // namespace snakepit::coach
