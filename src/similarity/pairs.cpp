#include <algorithm>
#include <cmath>

#include "core/parallel.h"
#include "similarity/findings.h"

namespace snakepit::similarity {
namespace {

// Chosen on the first half of the class in bench/copies.
constexpr float kAlikeInSource = 0.5F;
constexpr float kAlikeInPlay = 0.9F;
constexpr float kSomewhatAlikeInSource = 0.25F;
constexpr float kSomewhatAlikeInPlay = 0.8F;

// When so many others play like a bot with unlike code, it is a way that people find by themselves.
constexpr std::size_t kCrowd = 4;

struct Likeness {
  std::optional<float> source;
  std::optional<float> play;

  // 1 or more is enough for a flag.
  float strength(bool trusts_play) const {
    const float by_source = source.value_or(0) / kAlikeInSource;
    if (!trusts_play) return by_source;
    return std::max({by_source, play.value_or(0) / kAlikeInPlay,
                     std::min(source.value_or(0) / kSomewhatAlikeInSource,
                              play.value_or(0) / kSomewhatAlikeInPlay)});
  }
};

struct Candidate {
  std::size_t a = 0;
  std::size_t b = 0;
  Likeness likeness{};
  bool is_flagged = false;
  std::size_t first_a = SIZE_MAX;
  std::size_t first_b = SIZE_MAX;

  // Innocent bots agree far more in play than in source, so the strength alone would rank by play.
  float closeness() const {
    return likeness.strength(true) + likeness.source.value_or(0) + likeness.play.value_or(0);
  }
  // Of equal versions, the latest.
  bool goes_before(const Candidate& other) const {
    return std::tuple(is_flagged, closeness(), a, b) >
           std::tuple(other.is_flagged, other.closeness(), other.a, other.b);
  }
};

bool is_in_crowd(const Findings& findings, std::size_t bot) {
  const std::vector<std::optional<float>> source = findings.source.row(bot);
  std::size_t crowd = 0;
  for (const std::vector<std::size_t>& versions : findings.authors) {
    if (std::ranges::binary_search(versions, bot)) continue;
    const auto plays_alike = [&](std::size_t other) {
      return findings.play.score(bot, other) >= kAlikeInPlay;
    };
    const auto reads_alike = [&](std::size_t other) { return source[other] >= kAlikeInSource; };
    if (std::ranges::any_of(versions, plays_alike) && std::ranges::none_of(versions, reads_alike))
      ++crowd;
  }
  return crowd >= kCrowd;
}

// With each later author.
std::vector<Candidate> candidates_of(const Findings& findings, std::size_t author,
                                     const std::vector<bool>& in_crowd) {
  std::vector<Candidate> best(findings.authors.size() - author - 1);
  for (const std::size_t a : findings.authors[author]) {
    const std::vector<std::optional<float>> source = findings.source.row(a);
    for (std::size_t index = 0; index < best.size(); ++index) {
      Candidate& kept = best[index];
      for (const std::size_t b : findings.authors[author + 1 + index]) {
        const Likeness likeness{source[b], findings.play.score(a, b)};
        const bool is_flagged = likeness.strength(!in_crowd[a] || !in_crowd[b]) >= 1;
        if (is_flagged) {
          kept.first_a = std::min(kept.first_a, a);
          kept.first_b = std::min(kept.first_b, b);
        }
        const Candidate next{a, b, likeness, is_flagged, kept.first_a, kept.first_b};
        if (next.goes_before(kept)) kept = next;
      }
    }
  }
  return best;
}

void keep_best(std::vector<Candidate>& candidates, std::size_t count) {
  if (candidates.size() <= count) return;
  const auto end = candidates.begin() + static_cast<std::ptrdiff_t>(count);
  std::ranges::nth_element(candidates, end, &Candidate::goes_before);
  candidates.resize(count);
}

Pair pair_of(const Candidate& candidate, const std::vector<Bot>& bots) {
  const auto rounded = [](std::optional<float> score) {
    return score ? std::optional(std::round(1000.0 * *score) / 1000) : std::nullopt;
  };
  Pair pair{bots[candidate.a].key, bots[candidate.b].key, rounded(candidate.likeness.source),
            rounded(candidate.likeness.play), candidate.is_flagged};
  if (pair.flagged) {
    pair.first_a = bots[candidate.first_a].key;
    pair.first_b = bots[candidate.first_b].key;
  }
  return pair;
}

}  // namespace

std::vector<Pair> find_pairs(const Findings& findings, const Options& options) {
  std::vector<bool> in_crowd;
  map_in_order(
      findings.bots.size(), options.jobs,
      [&](std::size_t bot) { return !options.stop.stop_requested() && is_in_crowd(findings, bot); },
      [&](bool is_in) { in_crowd.push_back(is_in); });
  std::vector<Candidate> candidates;
  map_in_order(
      findings.authors.size(), options.jobs,
      [&](std::size_t author) {
        return options.stop.stop_requested() ? std::vector<Candidate>()
                                             : candidates_of(findings, author, in_crowd);
      },
      [&](const std::vector<Candidate>& more) {
        candidates.insert(candidates.end(), more.begin(), more.end());
        if (candidates.size() / 2 > options.most_pairs) keep_best(candidates, options.most_pairs);
      });
  keep_best(candidates, options.most_pairs);
  std::ranges::sort(candidates, &Candidate::goes_before);
  std::vector<Pair> pairs;
  pairs.reserve(candidates.size());
  for (const Candidate& candidate : candidates) pairs.push_back(pair_of(candidate, findings.bots));
  return pairs;
}

}  // namespace snakepit::similarity
