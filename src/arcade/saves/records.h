#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <utility>
#include <vector>

#include "arcade/solo/speed.h"
#include "core/message.h"

// High scores and the player's settings, in scores.json; docs/formats.md describes it.
namespace snakepit::saves {

inline constexpr int kScoresVersion = 1;
inline constexpr std::size_t kScoresInATable = 10;

struct Score {
  int points = 0;
  int length = 0;
  std::string date;  // "2026-12-25"

  friend bool operator==(const Score&, const Score&) = default;
};

struct Records {
  std::map<std::string, std::vector<Score>> tables;  // by mode or map, best first
  bool spells_forwards = false;
  bool shows_hints = true;
  solo::Speed speed = solo::Speed::normal;

  // Its place from 1, or 0 if it is not among the best.
  std::size_t add(const std::string& table, const Score& score);
  int best(const std::string& table) const;
};

// Each speed has tables of its own: "classic" is the normal one, and "slow/classic" another.
std::string table_at(solo::Speed speed, const std::string& table);

// Never throws for the file's sake, since the game goes on without it. What went wrong is kept to
// be told.
class RecordFile {
 public:
  explicit RecordFile(const std::filesystem::path& folder);

  const Records& records() const { return records_; }
  // Changes the file as it is now, which another game may have written meanwhile.
  void update(const std::function<void(Records&)>& change);

  std::vector<Message> take_troubles() { return std::exchange(troubles_, {}); }

 private:
  void read();
  void set_aside(std::string_view cause);

  std::filesystem::path path_;
  Records records_;
  std::vector<Message> troubles_;
};

}  // namespace snakepit::saves
