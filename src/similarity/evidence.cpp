#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <numeric>

#include "core/text.h"
#include "game/position_json.h"
#include "replay/film.h"
#include "similarity/findings.h"
#include "similarity/source/matching_lines.h"

namespace snakepit::similarity {
namespace {

constexpr std::size_t kMostOddMoves = 12;
constexpr float kMostShareOfOddMove = 0.25F;

struct OddMove {
  std::size_t question;
  Move move;
  PlayScores::Votes others;
  float share;
};

Json side_json(const Bot& bot) {
  return {{"key", bot.key}, {"name", bot.source.name}, {"text", bot.source.listing()}};
}

Json parts_json(const Findings& findings, const Bot& a, const Bot& b) {
  const Ruleset& ruleset = *findings.rules.ruleset;
  Json parts = Json::array();
  for (const MatchingLines& part :
       matching_lines(fingerprints_of(a.source, a.id, ruleset),
                      fingerprints_of(b.source, b.id, ruleset), findings.source)) {
    parts.push_back({{"a", {part.a.first, part.a.last}}, {"b", {part.b.first, part.b.last}}});
  }
  return parts;
}

Json odd_move_json(const Findings& findings, const OddMove& odd, SnakeId id) {
  const Question& question = findings.questions[odd.question];
  const Position position = question.for_id(id);
  Json others = Json::array();
  for (const float votes : odd.others) others.push_back(std::lround(votes));
  return {{"position", position_json(position, findings.rules)},
          {"scenery", scenery_json(position)},
          {"seat", question.seat},
          {"move", static_cast<int>(odd.move)},
          {"others", std::move(others)}};
}

void add_play(const Findings& findings, std::size_t a, std::size_t b, Json& json) {
  Authors others = findings.authors;
  std::erase_if(others, [&](const std::vector<std::size_t>& versions) {
    return std::ranges::binary_search(versions, a) || std::ranges::binary_search(versions, b);
  });
  const PlayScores& play = findings.play;
  const Replies& one = play.replies_of(a);
  const Replies& other = play.replies_of(b);
  std::size_t positions = 0;
  std::size_t same = 0;
  std::vector<OddMove> odd_moves;
  for (std::size_t question = 0; question < std::min(one.size(), other.size()); ++question) {
    if (!one[question] || !other[question]) continue;
    ++positions;
    if (one[question] != other[question]) continue;
    ++same;
    if (!play.counts(a, question) || !play.counts(b, question)) continue;
    const PlayScores::Votes votes = play.votes_on(question, others);
    const float total = std::reduce(votes.begin(), votes.end());
    const float alike = votes[static_cast<std::size_t>(*one[question])];
    if (total > 0 && alike <= kMostShareOfOddMove * total)
      odd_moves.push_back({question, *one[question], votes, alike / total});
  }
  json.update({{"positions", positions}, {"same", same}, {"odd", odd_moves.size()}});
  std::ranges::stable_sort(odd_moves, {}, &OddMove::share);
  odd_moves.resize(std::min(odd_moves.size(), kMostOddMoves));
  json["odd_moves"] = Json::array();
  for (const OddMove& odd : odd_moves)
    json["odd_moves"].push_back(odd_move_json(findings, odd, findings.bots[a].id));
}

}  // namespace

Json evidence_json(const Findings& findings, std::size_t a, std::size_t b) {
  Json json{{"a", side_json(findings.bots[a])},
            {"b", side_json(findings.bots[b])},
            {"parts", parts_json(findings, findings.bots[a], findings.bots[b])}};
  add_play(findings, a, b, json);
  return json;
}

}  // namespace snakepit::similarity
