#include "store/tournaments.h"

#include <nlohmann/json.hpp>

namespace snakepit::store {
namespace {

std::string select_tournaments(std::string_view rest) {
  return "SELECT id, teacher, created, state, error, is_from_zip, is_final, is_published, grades, "
         "games_in_all, "
         "(SELECT count(*) FROM tournament_games WHERE tournament = id) FROM tournaments " +
         std::string(rest);
}

StoredTournament tournament_in(const Query& row) {
  return {row.number(0), row.text(1),         row.number(2),       job_state_named(row.text(3)),
          row.text(4),   row.integer(5) != 0, row.integer(6) != 0, row.integer(7) != 0,
          row.text(8),   row.number(9),       row.number(10)};
}

}  // namespace

TournamentId add_tournament(const Connection& db, const StoredTournament& tournament,
                            const league::Results& heading, std::span<const TournamentFile> files) {
  db.run(
      "INSERT INTO tournaments (teacher, state, is_from_zip, is_final, grades, heading) VALUES (?, "
      "'running', ?, ?, ?, ?)",
      tournament.teacher, tournament.is_from_zip, tournament.is_final, tournament.grades,
      json_text(league::heading_json(heading)));
  const TournamentId id = db.last_row_id();
  for (const TournamentFile& file : files) {
    const league::HandIn& hand_in = file.hand_in;
    db.run("INSERT INTO tournament_files VALUES (?, ?, ?, ?, ?, ?, ?)", id,
           hand_in.id ? hand_in.id->text() : "", hand_in.student, hand_in.source.name,
           hand_in.modified, file.version, Blob{hand_in.source.bytes});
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
          "SELECT snake, student, path, modified, version, source FROM tournament_files WHERE "
          "tournament = ? ORDER BY rowid",
          id)
      .all([](const Query& row) {
        Source source{row.text(2), language_of(row.text(2)).value_or(Language::c), row.text(5)};
        return TournamentFile{
            {SnakeId::find_in(row.text(0)), row.text(1), std::move(source), row.number(3)},
            row.integer(4)};
      });
}

league::Results tournament_heading(const Connection& db, TournamentId id) {
  return league::read_heading(
      JsonField(parse_json(db.text("SELECT heading FROM tournaments WHERE id = ?", id))));
}

league::Results tournament_results(const Connection& db, TournamentId id,
                                   std::vector<MatchId>& matches) {
  league::Results results = tournament_heading(db, id);
  for (Query row = db.query(
           "SELECT match, result FROM tournament_games WHERE tournament = ? ORDER BY number", id);
       row.next();) {
    matches.push_back(row.number(0));
    results.games.push_back(
        league::read_game_result(JsonField(parse_json(row.text(1))), results.contestants.size()));
  }
  return results;
}

void set_contestants(const Connection& db, TournamentId id, const league::Results& heading,
                     std::size_t games_in_all) {
  db.run("UPDATE tournaments SET heading = ?, games_in_all = ? WHERE id = ?",
         json_text(league::heading_json(heading)), static_cast<std::int64_t>(games_in_all), id);
}

void add_tournament_game(const Connection& db, TournamentId id, std::size_t number, MatchId match,
                         const league::GameResult& result) {
  db.run("INSERT INTO tournament_games VALUES (?, ?, ?, ?)", id, static_cast<std::int64_t>(number),
         match, json_text(league::game_result_json(result)));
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
