#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "core/message.h"

namespace snakepit {

// `bug` only where the program is surely wrong.
enum class Severity : std::uint8_t { bug, advice };

constexpr std::string_view name_of(Severity severity) {
  return severity == Severity::bug ? "bug" : "advice";
}

// One move of the check's games. The first tick is 1.
struct When {
  std::size_t game = 0;
  int tick = 0;

  friend auto operator<=>(const When&, const When&) = default;
};

struct Finding {
  std::string_view kind;
  Severity severity;
  std::optional<int> line;
  Message message;
  std::optional<When> when{};
};

using Findings = std::vector<Finding>;

// What the source looks like. The games tell on which tick it matters, and sometimes whether.
struct Suspicion {
  Finding finding;
  // A call goes in at this offset of the source, and the sign after it. None if the games cannot
  // tell.
  std::optional<std::size_t> probe{};
  std::string_view sign{};
  std::optional<Severity> if_unreached{};  // none: it is dropped
};

}  // namespace snakepit
