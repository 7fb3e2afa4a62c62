// Grade sheets: grading, correcting, publishing and exporting them, and each student's own line.

#include <nlohmann/json.hpp>

#include "core/text.h"
#include "core/zip.h"
#include "course/grade_sheets.h"
#include "course/html_report.h"
#include "service/games/bot_games.h"
#include "service/tournaments/tournaments.h"
#include "store/actions.h"

namespace snakepit::service {
namespace {

constexpr std::size_t kMaxReasonBytes = 1000;

Json result_json(const GradeSheet& sheet, const GradeBook::Line& line, bool in_chinese) {
  return {{"standing", sheet.book.line_json(line, in_chinese)},
          {"bots", sheet.book.lines().size()},
          {"games",
           games_json(line.standing.player, sheet.played->results.games, sheet.played->matches)}};
}

// A bot's line follows its account through a corrected ID, whatever ID the sheet has for it.
const GradeBook::Line* own_line(const store::Connection& db, store::TournamentId id,
                                const GradeSheet& sheet, SnakeId student) {
  const std::vector<SnakeId> entered = store::entered_as(db, id, student);
  for (const GradeBook::Line& line : sheet.book.lines()) {
    if (std::ranges::count(entered, sheet.played->results.contestants[line.standing.player].id) > 0)
      return &line;
  }
  return nullptr;
}

Json absence_json(const GradeSheet& sheet, SnakeId student, bool in_chinese) {
  const auto listed = std::ranges::find(sheet.book.absent(), student, &Student::id);
  const bool is_listed = listed != sheet.book.absent().end();
  Json json{{"is_on_sheet", is_listed},
            {"grade", is_listed ? sheet.book.grades().of_absent() : ""},
            {"rejected", Json::array()}};
  for (const Rejection& left : sheet.played->results.rejected) {
    if (is_listed && left.id == student)
      json["rejected"].push_back({{"file", left.file}, {"reason", left.reason.in(in_chinese)}});
  }
  return json;
}

Amendment amendment_in(const JsonField& body) {
  return {text_in(body, "grades"), flag_in(body, "update_roster")};
}

std::string sources_of(const store::Connection& db, store::TournamentId id, const GradeBook& book) {
  std::map<std::string, std::string> names;  // by file
  for (const GradeBook::Line& line : book.lines())
    names[line.contestant.file] = line.contestant.source_name();
  Files sources;
  for (store::TournamentFile& file : store::tournament_files(db, id)) {
    const auto name = names.find(file.hand_in.source.name);
    if (name != names.end()) sources[name->second] = std::move(file.hand_in.source.bytes);
  }
  return write_zip(sources);
}

}  // namespace

Json Tournaments::describe_bot(const Caller& caller, Id id, const std::string& bot,
                               RevisionNumber revision) {
  const std::shared_ptr<const GradeSheet> sheet = sheet_of(caller, id, revision);
  for (const GradeBook::Line& line : sheet->book.lines()) {
    if (line.contestant.id.text() == bot) return result_json(*sheet, line, caller.in_chinese);
  }
  throw_not_found(tr("bot {} in this tournament", "这次比赛中的程序 {}", quote(bot)));
}

Json Tournaments::own_results(const Caller& caller) {
  const auto db = host_.db().read();
  const bool in_chinese = caller.in_chinese;
  const SnakeId student = caller.account().snake;
  Json json{{"results", Json::array()}, {"absences", Json::array()}};
  for (const store::StoredTournament& stored : store::all_tournaments(*db)) {
    if (!stored.is_published) continue;
    const std::optional<store::Revision> revision = store::last_published(*db, stored.id);
    const std::shared_ptr<const GradeSheet> sheet = sheets_.get(*db, stored.id, revision.value());
    const GradeBook::Line* line = own_line(*db, stored.id, *sheet, student);
    if (line == nullptr && caller.account().is_staff) continue;
    Json entry = line != nullptr ? result_json(*sheet, *line, in_chinese)
                                 : absence_json(*sheet, student, in_chinese);
    entry.update({{"tournament", stored.id},
                  {"assignment", stored.assignment},
                  {"created", stored.created},
                  {"rules", sheet->played->results.format.rules.ruleset->name},
                  {"is_final", stored.is_final},
                  {"is_from_zip", stored.is_from_zip},
                  {"revision", revision->number},
                  {"published", or_null(revision->published)}});
    json[line != nullptr ? "results" : "absences"].push_back(std::move(entry));
  }
  return json;
}

Json Tournaments::games_of(Id id, PlayerIndex player) {
  const auto played = sheets_.played(*host_.db().read(), id);
  return games_json(player, played->results.games, played->matches);
}

Json Tournaments::ranks(const Caller& caller, Id id) {
  const std::shared_ptr<const GradeSheet> sheet = sheet_of(caller, id);
  const auto db = host_.db().read();
  const auto graded = std::ranges::count_if(
      sheet->book.lines(), [](const GradeBook::Line& line) { return line.grade_rank > 0; });
  const bool is_from_zip = find(caller, id).is_from_zip;
  Json json = Json::array();
  for (const GradeBook::Line& line : sheet->book.lines()) {
    if (line.grade_rank == 0) continue;
    const SnakeId entered = sheet->played->results.contestants[line.standing.player].id;
    json.push_back({{"id", store::present_id(*db, id, entered).text()},
                    {"tournament", id},
                    {"revision", sheet->revision.number},
                    {"is_from_zip", is_from_zip},
                    {"bot", line.standing.player},
                    {"rank", line.grade_rank},
                    {"of", graded},
                    {"grade", line.grade},
                    {"sha256", line.contestant.sha256}});
  }
  return json;
}

Json Tournaments::preview_grading(const Caller& caller, Id id, const JsonField& body) {
  body.allow_only({"grades", "update_roster"});
  const std::shared_ptr<const GradeSheet> sheet = sheet_of(caller, id);
  const GradeBook book = amended(*host_.db().read(), id, sheet->book, amendment_in(body));
  Json preview{{"revision", sheet->revision.number},
               {"changes", changes_json(sheet->book, book)},
               {"warnings", Json::array()}};
  for (const Message& warning : book.warnings())
    preview["warnings"].push_back(warning.in(caller.in_chinese));
  return preview;
}

void Tournaments::grade(const Caller& caller, Id id, const JsonField& body) {
  const std::shared_ptr<const FinishedTournament> played = sheet_of(caller, id)->played;
  body.allow_only({"grades", "is_published", "update_roster", "reason", "revision"});
  const Amendment amendment = amendment_in(body);
  const store::Revision wanted{.at = caller.received,
                               .teacher = caller.teacher().id,
                               .reason = label_in(body, "reason", kMaxReasonBytes)};
  host_.db().write([&](const store::Connection& db) {
    store::Revision revision = store::latest_revision(db, id).value();
    const int before = revision.number;
    if (body.find("revision") && body["revision"].integer(1, INT32_MAX) != before) {
      throw Refusal(
          Reason::conflict,
          tr("the sheet has been changed meanwhile, and is at revision {}; look at that first",
             "成绩表刚刚被修改过，现在是第 {} 版；请先查看", before));
    }
    if (amendment.grades || amendment.takes_present_roster) {
      const GradeBook book = read_book(db, id, before, played->results);
      revision = save_amendment(db, id, book, amendment, wanted);
    }
    store::StoredTournament stored = store::find_tournament(db, id).value();
    stored.grades = revision.grades;
    if (const std::optional<JsonField> published = body.find("is_published"))
      stored.is_published = published->boolean();
    store::set_grading(db, stored);
    if (stored.is_published) store::publish_sheet(db, id, caller.received);
    Json details = body.json();
    details.update({{"tournament", id}, {"revision", revision.number}});
    if (revision.number > before) details["lines_changed"] = parse_json(revision.changes).size();
    store::log_action(db, caller.account().id, "grade_tournament", details);
  });
}

File Tournaments::export_file(const Caller& caller, Id id, RevisionNumber number,
                              const std::string& file, const std::string& game_address) {
  const std::shared_ptr<const GradeSheet> sheet = sheet_of(caller, id, number);
  const int revision = sheet->revision.number;
  const bool in_chinese = caller.in_chinese;
  const auto address = [&](std::size_t game) {
    return game_address + std::to_string(sheet->played->matches[game]);
  };
  const std::map<std::string_view, std::pair<const char*, std::function<std::string()>>> files{
      {"standings.csv",
       {"text/csv; charset=utf-8", [&] { return csv_of(sheets_of(sheet->book, in_chinese)[0]); }}},
      {"standings.xlsx", {kXlsxType, [&] { return xlsx_of(sheets_of(sheet->book, in_chinese)); }}},
      {"report.html",
       {"text/html; charset=utf-8", [&] { return html_report(sheet->book, in_chinese, address); }}},
      {"sources.zip",
       {"application/zip", [&] { return sources_of(*host_.db().read(), id, sheet->book); }}}};
  const auto found = files.find(file);
  if (found == files.end()) throw_not_found({quote(file)});
  host_.db().write([&](const store::Connection& db) {
    store::log_action(db, caller.account().id, "export",
                      {{"tournament", id}, {"file", file}, {"revision", revision}});
  });
  return {found->second.second(), found->second.first,
          fmt::format("tournament-{}-{}{}", id,
                      revision > 1 ? fmt::format("revision-{}-", revision) : "", found->first)};
}

}  // namespace snakepit::service
