#include "similarity/source/matching_lines.h"

#include <algorithm>
#include <map>

namespace snakepit::similarity {
namespace {

constexpr int kWidestGap = 3;  // lines inside a part, such as braces and comments
constexpr std::size_t kMostPlaces = 8;

struct LineVotes {
  float own = 0;
  float shared = 0;
  std::map<int, float> for_line{};  // of the other source
};

std::map<int, LineVotes> votes_by_line(const std::vector<Fingerprint>& a,
                                       std::vector<Fingerprint> b, const SourceScores& scores) {
  std::ranges::sort(b, {}, &Fingerprint::hash);
  std::map<int, LineVotes> lines;
  for (const Fingerprint& print : a) {
    const float weight = scores.weight_of(print.hash);
    if (weight == 0 || print.line == 0) continue;
    const auto places = std::ranges::equal_range(b, print.hash, {}, &Fingerprint::hash);
    LineVotes& votes = lines[print.line];
    votes.own += weight;
    if (!places.empty()) votes.shared += weight;
    if (places.size() > kMostPlaces) continue;
    for (const Fingerprint& place : places) {
      if (place.line > 0) votes.for_line[place.line] += weight / static_cast<float>(places.size());
    }
  }
  return lines;
}

bool is_near(const Lines& lines, int line) {
  return line >= lines.first - kWidestGap && line <= lines.last + kWidestGap;
}

}  // namespace

std::vector<MatchingLines> matching_lines(const std::vector<Fingerprint>& a,
                                          const std::vector<Fingerprint>& b,
                                          const SourceScores& scores) {
  std::vector<MatchingLines> parts;
  std::vector<float> weights;
  for (const auto& entry : votes_by_line(a, b, scores)) {
    const int line = entry.first;
    const LineVotes& votes = entry.second;
    if (2 * votes.shared < votes.own || votes.for_line.empty()) continue;
    const auto goes_on = [&](int partner) {
      return !parts.empty() && is_near(parts.back().a, line) && is_near(parts.back().b, partner);
    };
    // Where lines look alike, the one beside the last match is the likelier.
    const int partner = std::ranges::max_element(votes.for_line, {}, [&](const auto& vote) {
                          return vote.second * (goes_on(vote.first) ? 2.0F : 1.0F);
                        })->first;
    if (!goes_on(partner)) {
      parts.push_back({{line, line}, {partner, partner}});
      weights.push_back(0);
    }
    MatchingLines& part = parts.back();
    part = {{part.a.first, line},
            {std::min(part.b.first, partner), std::max(part.b.last, partner)}};
    weights.back() += votes.for_line.at(partner);
  }
  std::vector<MatchingLines> telling;
  for (std::size_t index = 0; index < parts.size(); ++index) {
    if (weights[index] >= 1.5F) telling.push_back(parts[index]);
  }
  return telling;
}

}  // namespace snakepit::similarity
