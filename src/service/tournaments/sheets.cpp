#include "service/tournaments/sheets.h"

#include <nlohmann/json.hpp>
#include <set>

#include "core/digest.h"
#include "store/roster.h"

namespace snakepit::service {
namespace {

std::shared_ptr<const FinishedTournament> read_tournament(const store::Connection& db,
                                                          store::TournamentId id) {
  std::vector<store::MatchId> matches;
  Results results = store::tournament_results(db, id, matches);
  return std::make_shared<const FinishedTournament>(
      FinishedTournament{std::move(matches), std::move(results)});
}

// Earlier releases kept no hashes.
void add_hashes(const store::Connection& db, store::TournamentId id) {
  Results heading = store::tournament_heading(db, id);
  if (heading.contestants.empty() || !heading.contestants[0].sha256.empty()) return;
  std::map<std::string, std::string> hashes;
  for (const store::TournamentFile& file : store::tournament_files(db, id))
    hashes[file.hand_in.source.name] = sha256(file.hand_in.source.bytes);
  for (Contestant& bot : heading.contestants) bot.sha256 = hashes[bot.file];
  store::set_contestants(db, id, heading,
                         static_cast<std::size_t>(store::find_tournament(db, id)->games_in_all));
}

Entries present_entries(const store::Connection& db, store::TournamentId id,
                        const Results& results) {
  const ClassList list = store::class_list(db);
  std::set<SnakeId> removed(list.removed.begin(), list.removed.end());
  const std::vector<SnakeId> removed_then = store::tournament_roster(db, id).removed;
  for (const auto& [file, chosen] : store::tournament_choices(db, id)) {
    // The teacher had this one play although they were off the roster.
    if (chosen && std::ranges::count(removed_then, *chosen) > 0) removed.erase(*chosen);
  }
  std::vector<std::optional<SnakeId>> ids;
  for (const Contestant& bot : results.contestants) {
    const SnakeId present = store::present_id(db, id, bot.id);
    ids.push_back(removed.contains(present) ? std::nullopt : std::optional(present));
  }
  return Entries::of(results.contestants, ids, list.students);
}

}  // namespace

GradeBook read_book(const store::Connection& db, store::TournamentId id, int revision,
                    const Results& results) {
  return {results, JsonField(parse_json(store::sheet_record(db, id, revision)))};
}

std::shared_ptr<const FinishedTournament> Sheets::played(const store::Connection& db,
                                                         store::TournamentId id) {
  const std::scoped_lock lock(mutex_);
  std::shared_ptr<const FinishedTournament>& kept = played_[id];
  if (!kept) kept = read_tournament(db, id);
  return kept;
}

std::shared_ptr<const GradeSheet> Sheets::get(const store::Connection& db, store::TournamentId id,
                                              const store::Revision& revision) {
  const std::shared_ptr<const FinishedTournament> games = played(db, id);
  const auto read = [&] {
    return std::make_shared<const GradeSheet>(
        GradeSheet{games, revision, read_book(db, id, revision.number, games->results)});
  };
  if (!revision.published) return read();
  const std::scoped_lock lock(mutex_);
  std::shared_ptr<const GradeSheet>& kept = published_[id];
  if (kept && kept->revision.number > revision.number) return read();
  if (!kept || kept->revision.number < revision.number) kept = read();
  return kept;
}

void draw_up_sheet(store::Database& db, store::TournamentId id) {
  const auto reader = db.read();
  const store::StoredTournament stored = store::find_tournament(*reader, id).value();
  const auto played = read_tournament(*reader, id);
  const Results& results = played->results;
  const GradeBook book(
      results, results.ratings(), Grades::parse(stored.grades),
      Entries::of(results.contestants, store::tournament_roster(*reader, id).students));
  const std::string record = json_text(book.record());
  const std::int64_t at =
      stored.state == store::JobState::done ? stored.created : std::time(nullptr);
  db.write([&](const store::Connection& writer) {
    store::save_sheet(writer, id, {.at = at, .teacher = stored.teacher, .grades = stored.grades},
                      record);
    if (stored.is_published)
      store::publish_sheet(writer, id, store::last_graded(writer, id).value_or(at));
    store::set_tournament_state(writer, id, store::JobState::done);
  });
}

void draw_up_missing_sheets(store::Database& db) {
  for (const store::StoredTournament& stored : store::all_tournaments(*db.read())) {
    if (stored.state == store::JobState::done && !store::latest_revision(*db.read(), stored.id)) {
      db.write([&](const store::Connection& writer) { add_hashes(writer, stored.id); });
      draw_up_sheet(db, stored.id);
    }
  }
}

GradeBook amended(const store::Connection& db, store::TournamentId id, const GradeBook& book,
                  const Amendment& amendment) {
  Entries entries =
      amendment.takes_present_roster ? present_entries(db, id, book.results()) : book.entries();
  Grades grades = book.grades();
  if (amendment.grades) {
    grades = Grades::parse(*amendment.grades);
    grades.check_ranks(entries.owners.size() + entries.absent.size());
  }
  return {book.results(), book.ratings(), std::move(grades), std::move(entries)};
}

store::Revision save_amendment(const store::Connection& db, store::TournamentId id,
                               const GradeBook& before, const Amendment& amendment,
                               store::Revision revision) {
  store::Revision latest = store::latest_revision(db, id).value();
  const GradeBook book = amended(db, id, before, amendment);
  if (book.grades().text() == latest.grades && changes_json(before, book).empty()) return latest;
  revision.number = latest.number + (latest.published ? 1 : 0);
  revision.grades = book.grades().text();
  if (revision.number > 1) {
    revision.changes =
        json_text(changes_json(read_book(db, id, revision.number - 1, book.results()), book));
  }
  store::save_sheet(db, id, revision, json_text(book.record()));
  return revision;
}

}  // namespace snakepit::service
