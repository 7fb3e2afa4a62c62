#pragma once

#include <cstdint>

#include "course/tournament.h"

namespace snakepit {

inline constexpr int kJournalVersion = 2;  // one that does not settle is still written as 1
inline constexpr const char* kJournalName = "journal.jsonl";

// FOLDER/games. Throws InputError if it cannot be made.
void make_games_folder(const std::filesystem::path& folder);

// A tournament's folder: a line in journal.jsonl and a replay in games/ for each game played, so
// that a run that was killed can go on. docs/formats.md describes it.
class Journal {
 public:
  // The same for two runs that would play the same games, but for the seed.
  static std::string fingerprint(const Format& format, const Field& field);

  // Takes up what an earlier run of the same tournament played, and unless `seed_is_given`, its
  // seed. Throws InputError if the folder holds another tournament, or one is running there.
  Journal(std::filesystem::path folder, const Format& format, bool seed_is_given,
          const Field& field);

  const Results& results() const { return results_; }

  // From the folder. Games are numbered from 0 here, and from 1 for users.
  static std::string replay_name(std::size_t game);
  // On any thread, before the game is added.
  void save_replay(std::size_t game, const Replay& replay) const;
  void add(std::uint64_t seed, GameResult game);

 private:
  std::size_t take_up(std::string_view text, const std::string& fingerprint, bool seed_is_given);
  void append(const Json& line) const;

  std::filesystem::path folder_;
  Results results_;
  Descriptor file_;
};

}  // namespace snakepit
