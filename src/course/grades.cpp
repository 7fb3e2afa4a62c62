#include "course/grades.h"

#include <fmt/core.h>

#include <charconv>
#include <cmath>

#include "core/error.h"
#include "core/letters.h"
#include "core/text.h"

namespace snakepit {
namespace {

constexpr std::size_t kMaxGradeTableBytes = 16'000;
constexpr std::size_t kMaxGradeBytes = 40;

}  // namespace

Grades Grades::parse(std::string_view text) {
  if (text.size() > kMaxGradeTableBytes) {
    throw InputError(
        tr("a table of grades has up to {} bytes", "成绩对应表最多 {} 字节", kMaxGradeTableBytes));
  }
  const std::string entries = replace_all(replace_all(narrowed(text), ",", "\n"), ";", "\n");
  Grades grades;
  grades.text_ = text;
  for (const std::string_view entry : split_lines(entries)) {
    if (!trim(entry).empty()) at_place(quote(trim(entry)), [&] { grades.add(trim(entry)); });
  }
  const bool is_blank = grades.empty() && grades.absent_.empty();
  if (!is_blank &&
      (grades.empty() || !grades.steps_.back().is_percent || grades.steps_.back().up_to < 100)) {
    throw InputError(Message{"the last ranks have no grade; end the table with rest=GRADE",
                             "最后的名次没有成绩；请以“其余=成绩”结尾"});
  }
  return grades;
}

void Grades::add(std::string_view entry) {
  const std::size_t gap =
      entry.find_first_of(entry.find_first_of("=:") < entry.size() ? "=:" : " \t");
  const std::string reach = ascii_lower(trim(entry.substr(0, gap)));
  const std::string grade =
      gap == std::string_view::npos ? "" : printable(trim(entry.substr(gap + 1)));
  if (grade.empty() || grade.size() > kMaxGradeBytes) {
    throw InputError(Message{"write a rank or a share and then its grade, as in 3=A+ or 20%=A",
                             "请先写名次或百分比，再写成绩，例如 3=A+ 或 20%=A"});
  }
  if (reach == "absent" || reach == "未提交") {
    absent_ = grade;
    return;
  }
  Step step{100, true, grade, printable(entry)};
  if (reach != "rest" && reach != "其余") {
    step.is_percent = reach.ends_with('%');
    const char* end = reach.data() + reach.size() - (step.is_percent ? 1 : 0);
    const auto parsed = std::from_chars(reach.data(), end, step.up_to, std::chars_format::fixed);
    const bool fits = step.is_percent ? step.up_to <= 100 : step.up_to == std::floor(step.up_to);
    if (parsed.ec != std::errc() || parsed.ptr != end || !(step.up_to > 0) || !fits) {
      throw InputError(Message{"it must begin with a rank, a share such as 20%, rest or absent",
                               "必须以名次、百分比（如 20%）、“其余”或“未提交”开头"});
    }
  }
  for (const Step& earlier : steps_) {
    const bool is_all = earlier.is_percent && earlier.up_to == 100;
    if (is_all || (earlier.is_percent == step.is_percent && earlier.up_to >= step.up_to)) {
      throw InputError(
          Message{"no rank is left for it; each entry counts from the top, so they must rise",
                  "已经没有名次留给它；每一项都从第一名算起，所以必须递增"});
    }
  }
  steps_.push_back(std::move(step));
}

// A share is rounded to the nearest rank, and reaches the first at least.
double Grades::Step::last_rank(std::size_t bots) const {
  return is_percent ? std::max(std::round(up_to * static_cast<double>(bots) / 100), 1.0) : up_to;
}

std::string Grades::of_rank(int rank, std::size_t bots) const {
  for (const Step& step : steps_) {
    if (rank <= step.last_rank(bots)) return step.grade;
  }
  return "";
}

std::vector<int> Grades::boundaries(std::size_t bots) const {
  std::vector<int> ranks;
  for (int rank = 1; rank < static_cast<int>(bots); ++rank) {
    if (of_rank(rank, bots) != of_rank(rank + 1, bots)) ranks.push_back(rank);
  }
  return ranks;
}

void Grades::check_ranks(std::size_t class_size) const {
  constexpr double kLeastUsualRating = 1000;
  for (const Step& step : steps_) {
    if (step.up_to < kLeastUsualRating || step.up_to <= static_cast<double>(class_size)) continue;
    throw InputError(tr(
        "{}: there is no rank {} among {} students; an entry takes a rank or a share, not a rating",
        "{0}：{2} 名学生里没有第 {1} 名；这里要写名次或百分比，不是等级分", quote(step.entry),
        step.up_to, class_size));
  }
}

std::vector<Message> Grades::warnings(std::size_t bots, std::size_t absent) const {
  std::vector<Message> found;
  const auto count = static_cast<double>(bots);
  double reached = 0;
  for (const Step& step : steps_) {
    const double last = std::min(step.last_rank(bots), count);
    if (last <= reached) {
      found.push_back(
          tr("nobody can get {}: with {} graded bots, the entries before it already reach rank {}",
             "没有人能得到 {}：参加评分的程序有 {} 个，前面的各项已经排到第 {} 名",
             quote(step.entry), bots, reached));
    } else if (step.last_rank(bots) > count) {
      found.push_back(
          tr("{} reaches past the last of the {} graded bots; its number is a rank, not a score",
             "{} 超出了参加评分的 {} 个程序；这里的数字是名次，不是分数", quote(step.entry), bots));
    }
    reached = std::max(reached, last);
  }
  if (!empty() && absent > 0 && absent_.empty()) {
    found.push_back(tr("students with no bot ({}) get no grade; add absent=GRADE",
                       "没有程序的学生（{} 名）没有成绩；请加上“未提交=成绩”", absent));
  }
  return found;
}

}  // namespace snakepit
