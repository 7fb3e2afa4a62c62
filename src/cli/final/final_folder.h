#pragma once

#include <cstdint>

#include "course/field.h"
#include "final/final.h"

namespace snakepit {

// Where `snakepit final` keeps its seed and a replay of each game, so that a run that was killed
// can go on. docs/formats.md describes it.
class FinalFolder {
 public:
  // Takes up an earlier run of the same final, and unless `seed` is given, its seed. Throws
  // InputError if the folder holds another final, or one is running there. The draw's own seed is
  // not looked at.
  FinalFolder(const std::optional<std::string>& path, const finals::Draw& draw, const Rules& rules,
              const Field& field, std::optional<std::uint64_t> seed);

  const std::filesystem::path& path() const { return path_; }
  std::uint64_t seed() const { return seed_; }

  // From the folder.
  static std::string replay_name(const finals::GameKey& key);
  // The replay that the folder has, or else one that is played now and saved. On any thread.
  Replay replay_of(const finals::GameKey& key, const Job& job, const Sandbox* sandbox) const;

 private:
  std::filesystem::path path_;
  std::uint64_t seed_ = 0;
  Descriptor lock_;
};

}  // namespace snakepit
