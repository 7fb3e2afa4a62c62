#include "course/assignment.h"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <nlohmann/json.hpp>
#include "core/error.h"

namespace snakepit {
namespace {

constexpr std::int64_t kSecondsInADay = 86'400;
constexpr std::size_t kMaxMilestones = 12;

}  // namespace

int LatePolicy::days_late(Deadline deadline, std::int64_t at) {
  if (!deadline || at <= *deadline) return 0;
  return static_cast<int>((at - *deadline + kSecondsInADay - 1) / kSecondsInADay);
}

std::int64_t LatePolicy::closes(Deadline deadline) const {
  return deadline ? *deadline + days * kSecondsInADay : INT64_MAX;
}

int Scheme::out_of() const {
  int sum = rank_points;
  for (const Milestone& milestone : milestones) sum += milestone.points;
  return sum;
}

Scheme read_scheme(const JsonField& field, const Rules& rules) {
  Scheme scheme{{}, field["rank_points"].integer(0, 1000)};
  for (const JsonField& item : field["milestones"].items(0, kMaxMilestones))
    scheme.milestones.push_back(read_milestone(item, rules));
  if (scheme.out_of() == 0) {
    throw InputError(Message{"nothing gives points; add a milestone, or give points for the rank",
                             "没有任何得分项；请添加一个目标，或给名次分配分数"});
  }
  return scheme;
}

Json scheme_json(const Scheme& scheme) {
  Json json{{"milestones", Json::array()}, {"rank_points", scheme.rank_points}};
  for (const Milestone& each : scheme.milestones)
    json["milestones"].push_back(milestone_json(each));
  return json;
}

double rounded_mark(double mark) {
  return std::round(mark * 100) / 100;
}

std::vector<double> as_percentages(std::span<const std::string> grades) {
  constexpr double kLeastTopPercentage = 50;
  std::vector<double> percentages;
  for (const std::string& grade : grades) {
    double& percent = percentages.emplace_back();
    const char* end = grade.data() + grade.size();
    const auto parsed = std::from_chars(grade.data(), end, percent, std::chars_format::fixed);
    if (parsed.ec != std::errc() || parsed.ptr != end || !(percent >= 0) || percent > 100)
      return {};
  }
  if (percentages.empty() || std::ranges::max(percentages) < kLeastTopPercentage) return {};
  return percentages;
}

double rank_share(int rank, int of) {
  return static_cast<double>(of - rank + 1) / of;
}

}  // namespace snakepit
