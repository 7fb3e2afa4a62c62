#pragma once

#include "course/claims.h"
#include "league/schedule.h"
#include "match/job.h"
#include "toolchain/compiler.h"

namespace snakepit {

// Who plays under which ID, as reports name them.
struct Contestant {
  SnakeId id;
  std::string name;
  std::string group;     // the student's class
  std::string file;      // or "@house"
  std::string sha256{};  // of the file

  bool is_house_bot() const { return file.starts_with('@') && !language_of_bot(file); }

  // In an export: the ID, with the file's ending.
  std::string source_name() const;
};

// The bots of a tournament, built and ready to play.
struct Field {
  struct Member {
    Contestant contestant;
    Entrant entrant;
    std::optional<Message> other_game{};  // a warning that it looks written for one

    // Empty for a house bot.
    std::string_view source() const {
      return entrant.source ? entrant.source->bytes : std::string_view();
    }
  };

  std::vector<Member> members;
  std::vector<Rejection> rejected;
  std::vector<Doubt> doubts;

  // Builds each student's bot. `on_built` is called for each.
  void admit(Claims claims, const Ruleset& ruleset, const Compiler& compiler, std::size_t jobs,
             const std::function<void(std::size_t total)>& on_built);
  void admit(const HouseBot& bot, std::optional<SnakeId> id);

  std::vector<Contestant> contestants() const;
  Job job_at(const Table& table, const Rules& rules) const;

 private:
  // Doubts the bots that seem to be written for another.
  void check_ruleset(const Ruleset& ruleset);
};

}  // namespace snakepit
