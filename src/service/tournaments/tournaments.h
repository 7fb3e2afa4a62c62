#pragma once

#include <cstdint>

#include "service/submissions/builds.h"
#include "service/tournaments/estimates.h"
#include "service/tournaments/sheets.h"

namespace snakepit::service {

// Tournaments, from their start to their published sheets. Most calls are for teachers.
class Tournaments {
 public:
  using Id = store::TournamentId;
  using RevisionNumber = std::optional<std::int64_t>;  // of the sheet; none means the latest

  // Takes up those that the last run left unfinished.
  Tournaments(Host& host, GameQueue& games, Builds& builds);

  // Of the students' versions as they were at their deadlines. Call it in order with the uploads.
  Json start(const Caller& caller, const JsonField& wishes, const RulesetName& ruleset);
  Json start_of_zip(const Caller& caller, std::string_view file_name, std::string_view bytes,
                    const JsonField& wishes, const RulesetName& ruleset);
  // How long `start` would take, or one that is in review. Ask again while it is pending.
  Json estimate(const Caller& caller, const JsonField& wishes, const RulesetName& ruleset);
  Json estimate(const Caller& caller, Id id);
  // Those versions, as a ZIP. It waits for their builds.
  File frozen_sources(const Caller& caller, const RulesetName& name);

  void choose_files(const Caller& caller, Id id, const JsonField& wishes);
  // Going on approves one that is in review.
  void set_running(const Caller& caller, Id id, bool is_running);

  Json list(const Caller& caller) const;
  // With what it waits for, or its hand-ins for review, or its sheet.
  Json describe(const Caller& caller, Id id, RevisionNumber revision = {});
  Json describe_bot(const Caller& caller, Id id, const std::string& bot, RevisionNumber revision);

  // What `grade` would change.
  Json preview_grading(const Caller& caller, Id id, const JsonField& body);
  void grade(const Caller& caller, Id id, const JsonField& body);
  // A game's address is `game_address` and then its number.
  File export_file(const Caller& caller, Id id, RevisionNumber number, const std::string& file,
                   const std::string& game_address);
  Json own_results(const Caller& caller);

  // For marks: the latest sheet's ranks by present ID, and one bot's games, which anyone may watch.
  Json ranks(const Caller& caller, Id id);
  Json games_of(Id id, PlayerIndex player);

 private:
  Json launch(Id id);
  // These throw a Refusal if there is none, or it is not done.
  store::StoredTournament find(const Caller& caller, Id id) const;
  std::shared_ptr<const GradeSheet> sheet_of(const Caller& caller, Id id,
                                             RevisionNumber wanted = {});

  Host& host_;
  GameQueue& games_;
  Builds& builds_;
  Sheets sheets_;
  Estimates estimates_{host_, games_};
};

}  // namespace snakepit::service
