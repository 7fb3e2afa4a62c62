#include "store/tournaments.h"

#include <nlohmann/json.hpp>

#include "store/roster.h"

namespace snakepit::store {
namespace {

std::string select_tournaments(std::string_view rest) {
  return "SELECT id, teacher, created, state, error, is_from_zip, is_final, is_published, grades, "
         "games_in_all, "
         "(SELECT count(*) FROM tournament_games WHERE tournament = id), needs_review, assignment, "
         "json_extract(heading, '$.settles') IS NOT NULL "
         "FROM "
         "tournaments " +
         std::string(rest);
}

StoredTournament tournament_in(const Query& row) {
  return {row.number(0),  row.text(1),         row.number(2),       job_state_named(row.text(3)),
          row.text(4),    row.integer(5) != 0, row.integer(6) != 0, row.integer(7) != 0,
          row.text(8),    row.number(9),       row.number(10),      row.integer(11) != 0,
          row.number(12), row.integer(13) != 0};
}

constexpr std::string_view kFilesWithAccounts =
    "FROM tournament_files AS files JOIN tournament_rosters AS students "
    "ON students.tournament = files.tournament AND students.id = files.snake";

}  // namespace

TournamentId add_tournament(const Connection& db, const StoredTournament& tournament,
                            const Results& heading, std::span<const TournamentFile> files) {
  db.run(
      "INSERT INTO tournaments (teacher, state, is_from_zip, is_final, grades, heading, "
      "assignment) VALUES (?, "
      "'running', ?, ?, ?, ?, ?)",
      tournament.teacher, tournament.is_from_zip, tournament.is_final, tournament.grades,
      json_text(heading_json(heading)), tournament.assignment);
  const TournamentId id = db.last_row_id();
  set_needs_review(db, id, tournament.needs_review);
  copy_roster(db, id);
  for (const TournamentFile& file : files) {
    const HandIn& hand_in = file.hand_in;
    db.run("INSERT INTO tournament_files VALUES (?, ?, '', ?, ?, ?, ?, '')", id,
           hand_in.id ? hand_in.id->text() : "", hand_in.source.name, hand_in.modified,
           file.version, Blob{hand_in.source.bytes});
  }
  return id;
}

std::optional<StoredTournament> find_tournament(const Connection& db, TournamentId id) {
  return db.query(select_tournaments("WHERE id = ?"), id).first(tournament_in);
}

std::vector<StoredTournament> all_tournaments(const Connection& db) {
  return db.query(select_tournaments("ORDER BY id DESC")).all(tournament_in);
}

std::vector<TournamentFile> tournament_files(const Connection& db, TournamentId id) {
  return db
      .query(
          "SELECT snake, path, modified, version, source, protocol FROM tournament_files WHERE "
          "tournament = ? ORDER BY rowid",
          id)
      .all([](const Query& row) {
        TournamentFile file{{{row.text(1), language_of_bot(row.text(1)).value_or(Language::unknown),
                              row.text(4), row.text(5)},
                             row.number(2)},
                            row.integer(3)};
        if (file.version > 0) {
          file.hand_in.id = SnakeId::parse(row.text(0));
          file.hand_in.plays_as =
              SnakeId::find_in(std::filesystem::path(row.text(1)).filename().string());
        }
        return file;
      });
}

std::vector<std::string> tournament_paths(const Connection& db, TournamentId id) {
  return db.query("SELECT path FROM tournament_files WHERE tournament = ? ORDER BY rowid", id)
      .all([](const Query& row) { return row.text(0); });
}

std::int64_t builds_awaited(const Connection& db, TournamentId id) {
  return db.number(
      fmt::format("SELECT count(*) {} JOIN builds ON builds.account = students.account "
                  "AND number = version WHERE files.tournament = ?",
                  kFilesWithAccounts),
      id);
}

void drop_unused_versions(const Connection& db, TournamentId id) {
  db.run(fmt::format(
             "DELETE FROM tournament_files WHERE tournament = ?1 AND version > 0 AND rowid NOT IN "
             "(SELECT min(files.rowid) {} JOIN versions ON versions.account = students.account "
             "AND number = version WHERE files.tournament = ?1 AND compiled GROUP BY snake)",
             kFilesWithAccounts),
         id);
  db.run(
      "UPDATE tournament_files AS files SET protocol = versions.protocol FROM tournament_rosters "
      "AS students "
      "JOIN versions USING (account) WHERE files.tournament = ?1 AND students.tournament = ?1 "
      "AND students.id = snake AND number = version",
      id);
}

void copy_roster(const Connection& db, TournamentId id) {
  db.run("DELETE FROM tournament_rosters WHERE tournament = ?", id);
  const auto add = [&](const Student& student, bool is_removed) {
    db.run("INSERT INTO tournament_rosters VALUES (?1, ?2, ?3, ?4, ?5, ?2)", id, student.id.text(),
           student.name, student.group, is_removed);
  };
  const ClassList list = class_list(db);
  for (const Student& student : list.students) add(student, false);
  for (const SnakeId removed : list.removed) add({removed, "", ""}, true);
}

ClassList tournament_roster(const Connection& db, TournamentId id) {
  ClassList list;
  for (Query row = db.query("SELECT id, name, class, is_removed FROM tournament_rosters "
                            "WHERE tournament = ? ORDER BY id",
                            id);
       row.next();) {
    const SnakeId student = SnakeId::parse(row.text(0));
    if (row.integer(3) != 0) {
      list.removed.push_back(student);
    } else {
      list.students.push_back({student, row.text(1), row.text(2)});
    }
  }
  return list;
}

SnakeId present_id(const Connection& db, TournamentId id, SnakeId entered) {
  const std::string account = db.text(
      "SELECT account FROM tournament_rosters AS students JOIN tournaments ON tournaments.id = "
      "tournament WHERE tournament = ? AND students.id = ? AND NOT is_from_zip",
      id, entered.text());
  return account.empty() ? entered : SnakeId::parse(account);
}

std::vector<SnakeId> entered_as(const Connection& db, TournamentId id, SnakeId present) {
  if (db.number("SELECT is_from_zip FROM tournaments WHERE id = ?", id) != 0) return {present};
  return db
      .query("SELECT id FROM tournament_rosters WHERE tournament = ? AND account = ?", id,
             present.text())
      .all([](const Query& row) { return SnakeId::parse(row.text(0)); });
}

Choices tournament_choices(const Connection& db, TournamentId id) {
  return read_choices(
      JsonField(parse_json(db.text("SELECT choices FROM tournaments WHERE id = ?", id))));
}

void set_choices(const Connection& db, TournamentId id, const Choices& choices) {
  db.run("UPDATE tournaments SET choices = ? WHERE id = ?", json_text(choices_json(choices)), id);
}

void set_needs_review(const Connection& db, TournamentId id, bool needs_review) {
  db.run("UPDATE tournaments SET needs_review = ? WHERE id = ?", needs_review, id);
}

Results tournament_heading(const Connection& db, TournamentId id) {
  return read_heading(
      JsonField(parse_json(db.text("SELECT heading FROM tournaments WHERE id = ?", id))));
}

Results tournament_results(const Connection& db, TournamentId id, std::vector<MatchId>& matches) {
  Results results = tournament_heading(db, id);
  for (Query row = db.query(
           "SELECT match, result FROM tournament_games WHERE tournament = ? ORDER BY number", id);
       row.next();) {
    matches.push_back(row.number(0));
    results.games.push_back(
        read_game_result(JsonField(parse_json(row.text(1))), results.contestants.size()));
  }
  return results;
}

void set_contestants(const Connection& db, TournamentId id, const Results& heading,
                     std::size_t games_in_all) {
  db.run("UPDATE tournaments SET heading = ?, games_in_all = ? WHERE id = ?",
         json_text(heading_json(heading)), static_cast<std::int64_t>(games_in_all), id);
}

void set_games_in_all(const Connection& db, TournamentId id, std::size_t games) {
  db.run("UPDATE tournaments SET games_in_all = ? WHERE id = ?", static_cast<std::int64_t>(games),
         id);
}

void add_tournament_game(const Connection& db, TournamentId id, std::size_t number, MatchId match,
                         const GameResult& result) {
  db.run("INSERT INTO tournament_games VALUES (?, ?, ?, ?)", id, static_cast<std::int64_t>(number),
         match, json_text(game_result_json(result)));
}

void set_tournament_state(const Connection& db, TournamentId id, JobState state,
                          std::string_view error) {
  db.run("UPDATE tournaments SET state = ?, error = ? WHERE id = ?", name_of(state), error, id);
}

void set_grading(const Connection& db, const StoredTournament& tournament) {
  db.run("UPDATE tournaments SET grades = ?, is_published = ? WHERE id = ?", tournament.grades,
         tournament.is_published, tournament.id);
}

}  // namespace snakepit::store
