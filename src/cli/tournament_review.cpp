#include "cli/tournament_review.h"

#include <nlohmann/json.hpp>

#include "cli/console.h"
#include "cli/text_table.h"
#include "core/error.h"

namespace snakepit {

TournamentReview::TournamentReview(const league::Format& format, const league::Field& field,
                                   std::span<const league::Student> roster,
                                   const league::Grades& grades)
    : heading_{format, field.contestants(), field.rejected, {}, field.doubts},
      entries_(league::Entries::of(heading_.contestants, roster)) {
  const std::size_t graded = league::graded_among(heading_.contestants);
  at_place("--grades", [&] { grades.check_ranks(graded + entries_.absent.size()); });
  warnings_ = grades.warnings(graded, entries_.absent.size());
}

void TournamentReview::note(bool in_chinese) const {
  for (const league::Rejection& left : heading_.rejected)
    console::note(fmt::format("left out: {}: {}", left.file, left.reason.in(in_chinese)));
  for (const league::Doubt& doubt : heading_.doubts) {
    console::note(fmt::format("doubt: {}{}", doubt.id ? doubt.id->text() + ": " : "",
                              doubt.text.in(in_chinese)));
  }
  if (!heading_.doubts.empty()) {
    console::note(Bilingual{
        "note: --preview lists who gets which file, and --assign FILE=ID or FILE=none changes it",
        "note: --preview 会列出每名学生的参赛文件，--assign 文件=学号 或 文件=none 可以更改"}
                      .in(in_chinese));
  }
  for (const Bilingual& warning : warnings_)
    console::note("warning: --grades: " + warning.in(in_chinese));
}

void TournamentReview::print() const {
  TextTable table{{"id", "name", "file"}};
  for (std::size_t player = 0; player < entries_.owners.size(); ++player) {
    const league::Student& owner = *entries_.owners[player];
    table.push_back({owner.id.text(), owner.name, heading_.contestants[player].file});
  }
  for (const league::Student& student : entries_.absent)
    table.push_back({student.id.text(), student.name, "(no bot)"});
  print_table(table);
}

Json TournamentReview::json(bool in_chinese) const {
  Json json = league::review_json(heading_, entries_, in_chinese);
  json["warnings"] = Json::array();
  for (const Bilingual& warning : warnings_) json["warnings"].push_back(warning.in(in_chinese));
  return json;
}

}  // namespace snakepit
