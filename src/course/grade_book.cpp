#include "course/grade_book.h"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "core/error.h"
#include "core/text.h"
#include "game/position_json.h"

namespace snakepit {
namespace {

constexpr int kSheetVersion = 1;

Json student_json(const Student& student) {
  return {{"id", student.id.text()}, {"name", student.name}, {"class", student.group}};
}

Student student_in(const JsonField& entry) {
  return {read_id(entry["id"]), entry["name"].text(), entry["class"].text()};
}

Student student_of(const Contestant& bot) {
  return {bot.id, bot.name, bot.group};
}

Contestant owned_by(const Student& owner, const Contestant& bot) {
  return {owner.id, owner.name, owner.group, bot.file, bot.sha256};
}

// What a correction can change of each line, by its bot or else by the absent student's ID.
std::map<std::string, Json> outlines_of(const GradeBook& book) {
  std::map<std::string, Json> outlines;
  for (const GradeBook::Line& line : book.lines()) {
    Json& outline = outlines[fmt::format("bot {:05}", line.standing.player)];
    outline = student_json(student_of(line.contestant));
    outline.update({{"rank", line.standing.rank}, {"grade", line.grade}});
  }
  for (const Student& student : book.absent()) {
    Json& outline = outlines[student.id.text()] = book.absent_json(student);
    outline["rank"] = nullptr;
  }
  return outlines;
}

}  // namespace

Entries Entries::of(std::span<const Contestant> bots, std::span<const std::optional<SnakeId>> ids,
                    std::span<const Student> roster) {
  std::map<SnakeId, const Student*> listed;
  for (const Student& student : roster) listed[student.id] = &student;
  Entries entries;
  for (PlayerIndex player = 0; player < bots.size(); ++player) {
    std::optional<Student>& owner = entries.owners.emplace_back();
    if (!ids[player]) continue;
    owner = {*ids[player], bots[player].name, bots[player].group};
    if (const auto found = listed.extract(owner->id)) {
      if (!found.mapped()->name.empty()) owner->name = found.mapped()->name;
      owner->group = found.mapped()->group;
    }
  }
  for (const Student& student : roster) {
    if (listed.contains(student.id)) entries.absent.push_back(student);
  }
  return entries;
}

Entries Entries::of(std::span<const Contestant> bots, std::span<const Student> roster) {
  std::vector<std::optional<SnakeId>> ids(bots.size());
  std::ranges::transform(bots, ids.begin(), &Contestant::id);
  return of(bots, ids, roster);
}

GradeBook::GradeBook(const Results& results, std::vector<Rating> ratings, Grades grades,
                     Entries entries)
    : results_(&results),
      ratings_(std::move(ratings)),
      grades_(std::move(grades)),
      absent_(std::move(entries.absent)) {
  std::vector<Standing> standings = standings_of(ratings_, results.games);
  std::erase_if(standings, [&](const Standing& each) { return !entries.owners[each.player]; });
  rank_by_rating(standings);
  for (const Standing& standing : standings) {
    lines_.push_back({standing, owned_by(*entries.owners[standing.player],
                                         results.contestants[standing.player])});
  }
  grade();
}

void GradeBook::grade() {
  const std::vector<bool> takes_grade = graded_in(results_->contestants);
  Settling settling{std::vector<bool>(ratings_.size()), {}};
  std::vector<Line*> graded;
  std::vector<Standing> standings;
  for (Line& line : lines_) {
    if (!takes_grade[line.standing.player]) continue;
    settling.is_graded[line.standing.player] = true;
    graded.push_back(&line);
    standings.push_back(line.standing);
  }
  rank_by_rating(standings);
  for (std::size_t index = 0; index < graded.size(); ++index) {
    const auto grade_at = [&](int rank) { return grades_.of_rank(rank, graded.size()); };
    Line& line = *graded[index];
    line.grade_rank = standings[index].rank;
    line.grade = grade_at(line.grade_rank);
    const std::string best = grade_at(standings[index].best_rank);
    const std::string worst = grade_at(standings[index].worst_rank);
    if (best != worst) line.grade_range = tr("{} to {}", "{} 至 {}", best, worst);
  }
  if (results_->format.settles.empty()) return;
  settling.boundaries = grades_.boundaries(graded.size());
  const std::vector<bool> settled = settling.settled(ratings_);
  for (Line& line : lines_) line.is_settled = settled[line.standing.player];
}

GradeBook::GradeBook(const Results& results, const JsonField& record) : results_(&results) {
  if (record["version"].integer(1, INT32_MAX) > kSheetVersion)
    throw InputError(Message{"a newer release of snakepit wrote this sheet; upgrade to open it",
                             "这份成绩表是更新版本的 snakepit 写的；请升级后再打开"});
  grades_ = Grades::parse(record["grades"].text());
  const std::size_t bots = results.contestants.size();
  for (const JsonField& rating : record["ratings"].items(bots, bots))
    ratings_.push_back({rating.json().at(0), rating.json().at(1), rating.json().at(2)});
  std::vector<Standing> standings = standings_of(ratings_, results.games);
  std::ranges::sort(standings, {}, &Standing::player);
  for (const JsonField& entry : record["lines"].items()) {
    const auto player =
        static_cast<PlayerIndex>(entry["bot"].integer(0, static_cast<int>(bots) - 1));
    const auto rank = [&](const char* key) { return entry[key].integer(0, INT32_MAX); };
    Standing& standing = standings[player];
    standing.rank = rank("rank");
    standing.best_rank = rank("best_rank");
    standing.worst_rank = rank("worst_rank");
    lines_.push_back({standing,
                      owned_by(student_in(entry), results.contestants[player]),
                      entry["grade"].text(),
                      {entry["range_en"].text(), entry["range_zh"].text()},
                      rank("grade_rank")});
    if (const std::optional<JsonField> settled = entry.find("settled"))
      lines_.back().is_settled = settled->boolean();
  }
  for (const JsonField& entry : record["absent"].items()) absent_.push_back(student_in(entry));
}

Json GradeBook::record() const {
  Json json{{"version", kSheetVersion},
            {"grades", grades_.text()},
            {"ratings", Json::array()},
            {"lines", Json::array()},
            {"absent", Json::array()}};
  for (const Rating& rating : ratings_)
    json["ratings"].push_back({rating.value, rating.low, rating.high});
  for (const Line& line : lines_) {
    Json& entry = json["lines"].emplace_back(student_json(student_of(line.contestant)));
    entry.update({{"bot", line.standing.player},
                  {"rank", line.standing.rank},
                  {"best_rank", line.standing.best_rank},
                  {"worst_rank", line.standing.worst_rank},
                  {"grade_rank", line.grade_rank},
                  {"grade", line.grade},
                  {"range_en", line.grade_range.english},
                  {"range_zh", line.grade_range.chinese}});
    if (line.is_settled) entry["settled"] = *line.is_settled;
  }
  for (const Student& student : absent_) json["absent"].push_back(student_json(student));
  return json;
}

Entries GradeBook::entries() const {
  Entries entries{std::vector<std::optional<Student>>(ratings_.size()), absent_};
  for (const Line& line : lines_)
    entries.owners[line.standing.player] = student_of(line.contestant);
  return entries;
}

std::vector<Message> GradeBook::warnings() const {
  const auto graded =
      std::ranges::count_if(lines_, [](const Line& line) { return line.grade_rank > 0; });
  std::vector<Message> found = grades_.warnings(graded, absent_.size());
  const Grades& settles = results_->format.settles;
  if (!settles.empty() &&
      !std::ranges::includes(settles.boundaries(graded), grades_.boundaries(graded))) {
    found.push_back(
        tr("the games were spent on the boundaries of {}; bots near this table's have "
           "played few, so a new tournament would grade them better",
           "对局是按 {} 的分界线安排的；靠近这张表的分界线的程序打得很少，重新比赛能评得更准",
           quote(settles.text(), 200)));
  }
  return found;
}

Json GradeBook::line_json(const Line& line, bool in_chinese) const {
  Json json{{"id", line.contestant.id.text()}};
  json.update(standing_json(line.standing));
  json.update({{"name", line.contestant.name},
               {"class", line.contestant.group},
               {"file", line.contestant.file},
               {"sha256", line.contestant.sha256}});
  if (line.is_settled) json["settled"] = *line.is_settled;
  if (!grades_.empty()) {
    json.update({{"grade", line.grade},
                 {"grade_range", line.grade_range.in(in_chinese)},
                 {"grade_rank", line.grade_rank > 0 ? Json(line.grade_rank) : Json()}});
  }
  return json;
}

Json GradeBook::absent_json(const Student& student) const {
  Json json = student_json(student);
  json["grade"] = grades_.of_absent();
  return json;
}

Json GradeBook::json(bool in_chinese) const {
  Json json{{"games", results_->games.size()},
            {"standings", Json::array()},
            {"absent", Json::array()},
            {"warnings", Json::array()}};
  for (const Line& line : lines_) json["standings"].push_back(line_json(line, in_chinese));
  for (const Student& student : absent_) json["absent"].push_back(absent_json(student));
  for (const Message& warning : warnings()) json["warnings"].push_back(warning.in(in_chinese));
  json.update(format_json(*results_, in_chinese));
  return json;
}

Json review_json(const Results& heading, const Entries& entries, bool in_chinese) {
  Json json{{"bots", Json::array()}, {"absent", Json::array()}};
  for (PlayerIndex player = 0; player < entries.owners.size(); ++player) {
    if (!entries.owners[player]) continue;
    const Contestant& bot = heading.contestants[player];
    json["bots"]
        .emplace_back(student_json(*entries.owners[player]))
        .update({{"file", bot.file}, {"sha256", bot.sha256}});
  }
  for (const Student& student : entries.absent) json["absent"].push_back(student_json(student));
  json.update(format_json(heading, in_chinese));
  return json;
}

Json changes_json(const GradeBook& before, const GradeBook& after) {
  std::map<std::string, std::pair<Json, Json>> pairs;
  for (auto& [key, outline] : outlines_of(before)) pairs[key].first = std::move(outline);
  for (auto& [key, outline] : outlines_of(after)) pairs[key].second = std::move(outline);
  Json changes = Json::array();
  for (const auto& [key, pair] : pairs) {
    if (pair.first != pair.second)
      changes.push_back({{"before", pair.first}, {"after", pair.second}});
  }
  return changes;
}

}  // namespace snakepit
