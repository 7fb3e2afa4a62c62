#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/error.h"
#include "replay/replay.h"

namespace snakepit::fuzz {

using Seeds = std::vector<std::string>;

struct Target {
  std::string_view name;
  void (*check)(std::string_view input);  // no exception may leave it
  Seeds (*seeds)();
};

extern const Target kAnswer;
extern const Target kForm;
extern const Target kMap;
extern const Target kPosition;
extern const Target kReplay;
extern const Target kRoster;
extern const Target kRules;
extern const Target kStages;

// Ends the run as a crash unless the property holds.
void require(bool holds, std::string_view property);

// None if `read` refuses its input.
template <typename Read>
auto accepted(Read read) -> std::optional<decltype(read())> {
  try {
    return read();
  } catch (const InputError& error) {
    require(*error.what() != '\0', "a refusal says why");
    return std::nullopt;
  }
}

template <typename Act>
bool succeeds(Act act) {
  return accepted([&] { return act(), true; }).has_value();
}

// Each requires that what we write of it is read back the same.
void check_saved(const Position& position, const Rules& rules);
void check_saved(const Replay& replay);

// By its path from the repository's root.
std::string repository_file(std::string_view path);

std::vector<SnakeId> some_ids(std::size_t count);

// Plays a few ticks of random moves, and writes and reads a bot's input on each.
Position played_on(Position position, const Rules& rules, int ticks);

}  // namespace snakepit::fuzz
