#pragma once

#include "league/hand_ins.h"
#include "league/schedule.h"
#include "match/job.h"
#include "sandbox/compiler.h"

namespace snakepit::league {

inline constexpr std::size_t kMaxContestants = 5000;

// Who plays under which ID, as reports name them.
struct Contestant {
  SnakeId id;
  std::string name;
  std::string group;  // the student's class
  std::string file;   // or "@house"

  // In an export: the ID, with the file's ending.
  std::string source_name() const;
};

// The bots of a tournament, built and ready to play.
struct Field {
  struct Member {
    Contestant contestant;
    Entrant entrant;

    // Empty for a house bot.
    std::string_view source() const {
      return entrant.source ? entrant.source->bytes : std::string_view();
    }
  };

  std::vector<Member> members;
  std::vector<Rejection> rejected;

  // Of the files for one ID, takes the newest that compiles. A file with no ID gets one made up if
  // it was named or none has an ID, and else is rejected. `on_built` is called for each ID.
  void admit(HandIns hand_ins, const Compiler& compiler, std::size_t jobs,
             const std::function<void(std::size_t total)>& on_built);
  void admit(const HouseBot& bot, std::optional<SnakeId> id);

  std::vector<Contestant> contestants() const;
  Job job_at(const Table& table, const Rules& rules) const;
};

}  // namespace snakepit::league
