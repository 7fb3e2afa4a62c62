#pragma once

#include <map>
#include <memory>
#include <mutex>

#include "course/grade_book.h"
#include "store/sheets.h"

// Grade sheets as records: drawn up once, and changed only by a teacher's revision.
namespace snakepit::service {

struct FinishedTournament {
  std::vector<store::MatchId> matches;  // by game
  Results results;
};

struct GradeSheet {
  std::shared_ptr<const FinishedTournament> played;
  store::Revision revision;
  GradeBook book;
};

GradeBook read_book(const store::Connection& db, store::TournamentId id, int revision,
                    const Results& results);

// Keeps each tournament's latest published sheet at hand, since a whole class asks for it at once.
class Sheets {
 public:
  std::shared_ptr<const GradeSheet> get(const store::Connection& db, store::TournamentId id,
                                        const store::Revision& revision);

  // Its games never change, and a whole class may ask for them with its marks.
  std::shared_ptr<const FinishedTournament> played(const store::Connection& db,
                                                   store::TournamentId id);

 private:
  std::mutex mutex_;
  std::map<store::TournamentId, std::shared_ptr<const FinishedTournament>> played_;
  std::map<store::TournamentId, std::shared_ptr<const GradeSheet>> published_;
};

// Gives a tournament whose games are all played its first sheet, and marks it as done.
void draw_up_sheet(store::Database& db, store::TournamentId id);
// For those that an earlier release finished.
void draw_up_missing_sheets(store::Database& db);

struct Amendment {
  std::optional<std::string> grades{};
  bool takes_present_roster = false;
};

// The book as it would be. The games and ratings stay. Throws InputError for a bad table.
GradeBook amended(const store::Connection& db, store::TournamentId id, const GradeBook& book,
                  const Amendment& amendment);

// Replaces a sheet that was never published, and else adds a revision. Returns the latest.
store::Revision save_amendment(const store::Connection& db, store::TournamentId id,
                               const GradeBook& before, const Amendment& amendment,
                               store::Revision revision);

}  // namespace snakepit::service
