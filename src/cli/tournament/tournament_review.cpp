#include "cli/tournament/tournament_review.h"

#include <nlohmann/json.hpp>

#include "cli/console.h"
#include "cli/text_table.h"
#include "cli/tournament/tournament_field.h"
#include "core/error.h"

namespace snakepit {

TournamentReview::TournamentReview(const Format& format, const Field& field,
                                   std::span<const Student> roster, const Grades& grades)
    : heading_{format, field.contestants(), field.rejected, {}, field.doubts},
      entries_(Entries::of(heading_.contestants, roster)) {
  const auto graded = std::ranges::count(graded_in(heading_.contestants), true);
  at_place("--grades", [&] { grades.check_ranks(graded + entries_.absent.size()); });
  warnings_ = grades.warnings(graded, entries_.absent.size());
}

void TournamentReview::note(bool in_chinese) const {
  note_doubts(heading_.rejected, heading_.doubts, in_chinese);
  for (const Message& warning : warnings_)
    console::note("warning: --grades: " + warning.in(in_chinese));
}

void TournamentReview::print() const {
  TextTable table{{"id", "name", "file"}};
  for (std::size_t player = 0; player < entries_.owners.size(); ++player) {
    const Student& owner = *entries_.owners[player];
    table.push_back({owner.id.text(), owner.name, heading_.contestants[player].file});
  }
  for (const Student& student : entries_.absent)
    table.push_back({student.id.text(), student.name, "(no bot)"});
  print_table(table);
}

Json TournamentReview::json(bool in_chinese) const {
  Json json = review_json(heading_, entries_, in_chinese);
  json["warnings"] = Json::array();
  for (const Message& warning : warnings_) json["warnings"].push_back(warning.in(in_chinese));
  return json;
}

}  // namespace snakepit
