#include "core/short_seed.h"

#include <charconv>
#include <cstdlib>
#include <random>

#include "core/error.h"
#include "core/text.h"

namespace snakepit {

std::uint64_t short_seed() {
  constexpr std::uint64_t kBound = 1'000'000;
  const char* chosen = std::getenv("SNAKEPIT_DEFAULT_SEED");
  const std::string_view digits = chosen != nullptr ? chosen : "";
  if (digits.empty()) return std::random_device()() % kBound;
  std::uint64_t seed = kBound;
  if (std::from_chars(digits.begin(), digits.end(), seed).ptr == digits.end() && seed < kBound)
    return seed;
  throw InputError(tr("SNAKEPIT_DEFAULT_SEED must be a whole number from 0 to {}, not {}",
                      "SNAKEPIT_DEFAULT_SEED 必须是 0 到 {} 的整数，而不是 {}", kBound - 1,
                      quote(digits)));
}

}  // namespace snakepit
